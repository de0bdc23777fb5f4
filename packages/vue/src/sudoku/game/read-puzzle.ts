import type { Sudoku, SudokuInput, SudokuVariant } from '@puzzle-widgets/core'
import { toSudoku } from '@puzzle-widgets/core/internal'
import { loadVariants } from '../board/load-variants.js'
import { carriesRules, variantKit } from '../board/variant-kit.js'

/** A plain copy, which a worker can be sent even if the host's object is reactive. */
export function readPuzzle(input: SudokuInput, variant?: SudokuVariant): Sudoku {
  const puzzle = toSudoku(input)
  const namesVariant = puzzle.variant !== 'classic' || (typeof input === 'object' && 'variant' in input)
  return toSudoku({
    ...puzzle,
    variant: (!namesVariant && variant) || puzzle.variant,
    cells: [...puzzle.cells],
  })
}

/** Reads a puzzle, and loads whatever it takes to show it. */
export async function openPuzzle(input: SudokuInput, variant?: SudokuVariant): Promise<Sudoku> {
  const puzzle = readPuzzle(input, variant)
  if (carriesRules(puzzle)) await loadVariants()
  return puzzle
}

/** Nothing for a puzzle that `openPuzzle` has yet to load the code for. */
export function readIfOpen(input: SudokuInput): Sudoku | undefined {
  const puzzle = readPuzzle(input)
  return carriesRules(puzzle) && !variantKit.value ? undefined : puzzle
}
