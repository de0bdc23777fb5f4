import { PuzzleRecords, SlidingPuzzleWidget, SudokuSolver, SudokuWidget } from '../index.js'
import { defineElement } from './defineElement.js'
import { GAME_METHODS, type Elements } from './types.js'

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merging is the only way to add tags
  interface HTMLElementTagNameMap extends Elements {}
}

defineElement('sudoku-widget', SudokuWidget, GAME_METHODS)
defineElement('sliding-puzzle-widget', SlidingPuzzleWidget, GAME_METHODS)
defineElement('sudoku-solver', SudokuSolver)
defineElement('puzzle-records', PuzzleRecords)
