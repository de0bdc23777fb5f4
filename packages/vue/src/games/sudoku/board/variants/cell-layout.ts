import type { Sudoku } from '@puzzle-widgets/core'

/** The cell in whose corner a cage's sum stands. */
const firstOf = (cells: readonly number[]) => Math.min(...cells)

const hasSum = ({ cages }: Pick<Sudoku, 'cages'>, cell: number) =>
  cages?.some(({ sum, cells }) => sum !== null && firstOf(cells) === cell)

/** The classes by which a cell makes room for cages, or joins the lines of regions. */
export const variantClasses = (puzzle: Sudoku, cell: number) => ({
  'pw-in-region': puzzle.regions,
  'pw-caged': puzzle.cages,
  'pw-summed': hasSum(puzzle, cell),
})

/** The room that a cell's notes leave for cages and sums, as shares of the cell. `variants.css` has the same. */
export function noteMargins(puzzle: Pick<Sudoku, 'cages'>, cell: number): { side: number; top: number } {
  if (!puzzle.cages) return { side: 0, top: 0 }
  return { side: 0.1, top: hasSum(puzzle, cell) ? 0.28 : 0.1 }
}
