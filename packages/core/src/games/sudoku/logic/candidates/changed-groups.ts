import type { CandidateGrid } from './grid.js'

/**
 * Lets a finder pass over groups of cells in which it found nothing, until they change. Candidates only ever go, so
 * the sum of a group's masks changes whenever one of them does.
 */
export function skipUnchangedGroups() {
  const quietTotals = new WeakMap<CandidateGrid, number[]>()

  /** Calls `search` with each group that has changed. That gives true to stop, and nothing if it found nothing. */
  return function someChanged<Group extends { cells: readonly number[] }>(
    grid: CandidateGrid,
    groups: readonly Group[],
    search: (group: Group, index: number) => boolean | undefined,
  ): boolean {
    let quiet = quietTotals.get(grid)
    if (!quiet) quietTotals.set(grid, (quiet = groups.map(() => 0)))
    const { candidates } = grid
    for (let index = 0; index < groups.length; index++) {
      const { cells } = groups[index]
      let total = 0
      for (let at = 0; at < cells.length; at++) total += candidates[cells[at]]
      if (total === quiet[index]) continue
      const outcome = search(groups[index], index)
      if (outcome) return true
      if (outcome === undefined) quiet[index] = total
    }
    return false
  }
}
