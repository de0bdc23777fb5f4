// A drawing as the text that is stored. It may be unfinished, so core cannot check more than its clues.

import type { Sudoku } from '@puzzle-widgets/core'
import { oneOf } from '@puzzle-widgets/core/internal'
import { readSudoku, sizesOf, VARIANTS } from '@puzzle-widgets/core/internal/sudoku'
import { UNPAINTED } from '../drawing/sketch.js'
import { emptyBoard, hasClues, withRules } from './empty-board.js'

const isWithin = (value: number, least: number, most: number) =>
  Number.isInteger(value) && value >= least && value <= most

export const sketchText = (puzzle: Sudoku): string => (hasClues(puzzle) ? JSON.stringify(puzzle) : '')

function parseSketch(text: string): Sudoku | undefined {
  const { size, variant, cells, cages, regions }: Sudoku = JSON.parse(text)
  const grid = readSudoku({ size, variant: 'classic', cells })
  const isCell = (cell: number) => isWithin(cell, 0, cells.length - 1)
  const isWhole =
    sizesOf(oneOf('variant', variant, VARIANTS)).includes(size) &&
    (cages ?? []).every((cage) => cage.cells.every(isCell) && isWithin(cage.sum ?? 0, 0, 99)) &&
    (!regions ||
      (regions.length === cells.length && regions.every((id) => isWithin(id, UNPAINTED, size - 1))))
  return isWhole ? withRules({ ...grid, cages, regions }, variant) : undefined
}

/** No text, or a damaged one, gives nothing. */
export function readSketch(text: string): Sudoku | undefined {
  try {
    return parseSketch(text)
  } catch {
    return undefined
  }
}

export const sketchFrom = (text: string): Sudoku =>
  readSketch(text) ?? emptyBoard({ size: 9, variant: 'killer' })
