import type { Sudoku } from '@puzzle-widgets/core'
import { regionsOf } from '@puzzle-widgets/core/internal/sudoku'
import { blankSudoku } from '../board/view.js'

/** A killer starts without cages, and a jigsaw with boxes for its regions. */
export function emptyBoard(shape: Pick<Sudoku, 'size' | 'variant'>): Sudoku {
  const blank = blankSudoku(shape)
  if (shape.variant === 'killer') return { ...blank, cages: [] }
  return shape.variant === 'jigsaw' ? { ...blank, regions: regionsOf(blank) } : blank
}

/** A killer may have no digit at all, and a jigsaw's regions may come before its digits. */
export function hasClues({ size, cells, cages, regions }: Sudoku): boolean {
  const boxes = regionsOf({ size, variant: 'classic' })
  return cells.some(Boolean) || !!cages?.length || !!regions?.some((region, cell) => region !== boxes?.[cell])
}
