import type { CandidateGrid } from './grid.js'

/**
 * Lets a finder pass over groups of cells in which it found nothing, until they change. Candidates only ever go, so
 * the sum of a group's masks changes whenever one of them does.
 */
export function createWatch() {
  const quietTotals = new WeakMap<CandidateGrid, number[]>()

  /** Calls `look` with each group that may have news. It gives nothing if there are none, and true to stop. */
  return function someChanged<Group extends { cells: readonly number[] }>(
    grid: CandidateGrid,
    groups: readonly Group[],
    look: (group: Group, index: number) => boolean | undefined,
  ): boolean {
    let quiet = quietTotals.get(grid)
    if (!quiet) quietTotals.set(grid, (quiet = groups.map(() => 0)))
    const { candidates } = grid
    for (let index = 0; index < groups.length; index++) {
      const { cells } = groups[index]
      let total = 0
      for (let at = 0; at < cells.length; at++) total += candidates[cells[at]]
      if (total === quiet[index]) continue
      const outcome = look(groups[index], index)
      if (outcome) return true
      if (outcome === undefined) quiet[index] = total
    }
    return false
  }
}
