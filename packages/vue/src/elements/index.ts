import { defineElement } from './defineElement.js'
import { GAME_METHODS, GAME_STATE, type Elements } from './types.js'
import * as library from '../index.js'

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merging is the only way to add tags
  interface HTMLElementTagNameMap extends Elements {}
}

defineElement('puzzle-game', library.PuzzleGame, GAME_METHODS, GAME_STATE)
defineElement('sudoku-widget', library.SudokuWidget, GAME_METHODS, GAME_STATE)
defineElement('sliding-puzzle-widget', library.SlidingPuzzleWidget, GAME_METHODS, GAME_STATE)
defineElement('sudoku-solver', library.SudokuSolver)
defineElement('puzzle-records', library.PuzzleRecords)
defineElement('puzzle-hub', library.PuzzleHub)
defineElement('puzzle-launcher', library.PuzzleLauncher)
defineElement('puzzle-leaderboard', library.PuzzleLeaderboard)
