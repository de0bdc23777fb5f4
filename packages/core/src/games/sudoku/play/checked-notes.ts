import { integerIn, invalidOption } from '../../../game/options.js'
import { checkSudoku } from '../model/check.js'
import { centerView } from './notes.js'
import { notesAt as shownNotes } from './rules.js'
import type { SudokuState } from './state.js'

const isLayer = (layer: unknown) => Array.isArray(layer) && layer.every(Number.isInteger)

function checkCell(state: SudokuState, cell: number): void {
  if (![state?.values, state?.notes, state?.insisted].every(isLayer))
    throw invalidOption('state', state, 'a state of sudokuRules')
  integerIn('cell', cell, 0, checkSudoku(state.puzzle).cells.length - 1)
}

/** The notes that show in a cell, in ascending order. */
export function notesAt(state: SudokuState, cell: number): number[] {
  checkCell(state, cell)
  return shownNotes(state, cell)
}

/** The centre notes that show in a cell, in ascending order. */
export function centerNotesAt(state: SudokuState, cell: number): number[] {
  checkCell(state, cell)
  if (![state.center?.notes, state.center?.insisted].every(isLayer))
    throw invalidOption('state', state, 'a state of sudokuRules')
  return shownNotes(centerView(state), cell)
}
