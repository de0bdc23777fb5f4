import type { Sudoku, SudokuSize } from '@puzzle-widgets/core'
import { VARIANTS } from '@puzzle-widgets/core/internal/sudoku'

/** Puzzles in two flat arrays, which cross between threads at once where 100,000 objects would stall. */
export interface Collection {
  /** For each puzzle: its size, its variant's index, and its cells. */
  bytes: Uint8Array
  starts: Uint32Array
  /** The regions and cages of those puzzles that have any, by their index. */
  rules: Map<number, Pick<Sudoku, 'regions' | 'cages'>>
}

const HEADER = 2

export function pack(puzzles: readonly Sudoku[]): Collection {
  const bytes = new Uint8Array(puzzles.reduce((sum, { cells }) => sum + HEADER + cells.length, 0))
  const starts = new Uint32Array(puzzles.length)
  const rules: Collection['rules'] = new Map()
  let start = 0
  puzzles.forEach(({ size, variant, cells, ...carried }, index) => {
    if (carried.regions || carried.cages) rules.set(index, carried)
    starts[index] = start
    bytes.set([size, VARIANTS.indexOf(variant)], start)
    bytes.set(cells, start + HEADER)
    start += HEADER + cells.length
  })
  return { bytes, starts, rules }
}

export function puzzleAt({ bytes, starts, rules }: Collection, index: number): Sudoku {
  const [size, variant, ...cells] = bytes.subarray(starts[index], starts[index + 1])
  return { size: size as SudokuSize, variant: VARIANTS[variant], cells, ...rules.get(index) }
}
