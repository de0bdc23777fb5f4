// A link to a puzzle has to open that puzzle, but a reload has to bring back the game that the player went on
// to. Only the tab can tell the two apart, so this is in its session storage, and not in the store.

const keyOf = (gameId: string) => `puzzle-widgets/playing/${gameId}`

/** Call it as the page closes. */
export function noteForReload(gameId: string): void {
  try {
    sessionStorage.setItem(keyOf(gameId), '1')
  } catch {
    // Where this storage is forbidden, the game is offered as the other one.
  }
}

/** Whether the page was reloaded with this game on the board. It says so once. */
export function wasReloadedIn(gameId: string): boolean {
  try {
    const wasOnBoard = !!sessionStorage.getItem(keyOf(gameId))
    sessionStorage.removeItem(keyOf(gameId))
    const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
    return wasOnBoard && navigation.type !== 'navigate'
  } catch {
    return false
  }
}
