import type { Sudoku } from '../types.js'
import { searchBitboard } from './bitboard.js'
import { searchGeneral } from './general.js'
import { STALLED, type Search } from './search.js'

/** Counts solutions up to the limit, or returns `GAVE_UP`, with the best solver for the grid. */
export function searchGrid(puzzle: Sudoku, search: Search): number {
  if (puzzle.size === 9 && puzzle.variant === 'classic') {
    const count = searchBitboard(puzzle.cells, search)
    if (count !== STALLED) return count
    // Guessing on cells alone can miss a contradiction in a sparse grid; the general solver homes in on it.
    search.solutions?.splice(0)
  }
  return searchGeneral(puzzle, search)
}
