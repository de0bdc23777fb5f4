import type { Sudoku } from '../types.js'
import { createGrid } from './grid.js'
import { applyDeduction, findEasiest, type Ladder } from './rung.js'
import type { Technique } from './step.js'

interface Rating {
  /** False if the rungs allowed could not finish the puzzle. The other fields then tell how far they got. */
  solved: boolean
  /** That of the hardest step taken, or 0 if there was none. */
  rating: number
  /** In the order of their first use. */
  techniques: Technique[]
}

/**
 * Takes the easiest step until the puzzle is solved, or no rung up to `maxRating` applies. The puzzle must
 * be well formed, and have one solution if a rung from 4.5 up is allowed. Below that, `solved` proves it.
 */
export function ratePuzzle(puzzle: Sudoku, ladder: Ladder, maxRating = Infinity): Rating {
  const grid = createGrid(puzzle, true)
  const techniques: Technique[] = []
  let rating = 0
  while (grid.blanks > 0) {
    const easiest = findEasiest(grid, ladder, maxRating)
    if (!easiest) break
    const { rung, deduction } = easiest
    rating = Math.max(rating, rung.rating)
    if (!techniques.includes(rung.technique)) techniques.push(rung.technique)
    applyDeduction(grid, deduction)
  }
  return { solved: grid.blanks === 0, rating, techniques }
}
