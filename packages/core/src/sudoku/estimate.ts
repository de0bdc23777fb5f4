import { measureEffort, type Effort } from './effort.js'
import { toSudoku } from './input.js'
import { requireSolutions } from './solutions.js'
import type { Sudoku, SudokuInput } from './types.js'

/** Fitted to players' times on classic 9×9 puzzles. `pnpm bench --only estimate <times.csv>` refits them. */
const SECONDS_PER: Effort = { entries: 2.25, scanning: 2.05, stalls: 45.4, impasses: 99 }

/** A typical player's seconds. Other sizes are extrapolated: a step takes longer as the units do. */
export function estimateSolveTime(input: SudokuInput): number {
  const puzzle = toSudoku(input)
  return estimateFromSolution(puzzle, requireSolutions(puzzle)[0])
}

export function estimateFromSolution(puzzle: Sudoku, solution: readonly number[]): number {
  const { entries, scanning, stalls, impasses } = measureEffort(puzzle, solution)
  const seconds =
    entries * SECONDS_PER.entries +
    scanning * SECONDS_PER.scanning +
    stalls * SECONDS_PER.stalls +
    impasses * SECONDS_PER.impasses
  return Math.ceil((seconds * puzzle.size) / 9)
}
