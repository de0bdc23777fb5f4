import { createGrid, type CandidateGrid } from '../logic/candidates/grid.js'
import { applyDeduction, type Ladder } from '../logic/climb.js'
import type { Deduction, Report } from '../logic/techniques/technique.js'
import { MAX_RATING } from '../model/levels.js'
import type { Sudoku } from '../model/puzzle.js'

interface Skim {
  grid: CandidateGrid
  /** That of the hardest rung that was needed. */
  rating: number
}

/**
 * A forecast of `climb`, in a fraction of its time: it takes all of a rung's steps at once. Its steps are as sound,
 * but their order now and then leads to another rating.
 */
export function skim(puzzle: Sudoku, rungs: Ladder): Skim {
  // These are slow, and from hard up the same patterns come again as plain eliminations.
  const isHard = rungs.some(({ rating }) => rating > MAX_RATING.medium)
  const ladder = rungs.filter(({ technique }) => !(isHard && technique.name.startsWith('direct-')))
  const grid = createGrid(puzzle, true)
  const found: Deduction[] = []
  const collect: Report = (deduction) => {
    found.push(deduction)
    return false
  }
  let rating = 0
  for (let at = 0; at < ladder.length && grid.blanks > 0; at++) {
    ladder[at].find(grid, collect)
    if (found.length === 0) continue
    for (const deduction of found.splice(0)) {
      if (!deduction.placement || !grid.values[deduction.placement.cell]) applyDeduction(grid, deduction)
    }
    rating = Math.max(rating, ladder[at].rating)
    at = -1
  }
  return { grid, rating }
}
