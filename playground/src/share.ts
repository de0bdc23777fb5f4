/** The widgets never touch the route: a host decides what its links look like, and opens them itself. */
export function shareUrl({ game, puzzle }: { game: string; puzzle: string }): string {
  const url = new URL(location.href)
  url.hash = `/shared?${new URLSearchParams({ game, puzzle })}`
  return url.href
}
