// The widgets never touch the route: a host decides what its links look like, and opens them itself.

function linkTo(path: string, query: Record<string, string>): string {
  const url = new URL(location.href)
  url.hash = `${path}?${new URLSearchParams(query)}`
  return url.href
}

export const shareUrl = ({ game, puzzle }: { game: string; puzzle: string }) =>
  linkTo('/shared', { game, puzzle })

export const inviteUrl = ({ room }: { room: string }) => linkTo('/race', { room })
