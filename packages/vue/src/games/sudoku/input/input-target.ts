import type { PuzzleError, Sudoku } from '@puzzle-widgets/core'
import type { Component, Ref } from 'vue'
import type { KeyHandler } from '../../../browser/keys.js'
import type { CellMarks, SudokuCellView } from '../board/view.js'

/** What a key of the keypad writes. */
export type Pen = 'digit' | 'corner' | 'center' | 'color'

/** The part of the input that a first move does not need. */
export interface InputExtras extends CellMarks {
  /** Adds centre notes, colours and automatic notes. */
  decorate(views: SudokuCellView[]): SudokuCellView[]
  /** Shows what an entry did: a shake for a mistake, a sweep for a finished unit. */
  animateEntry(cell: number, views: SudokuCellView[]): void
  onKey: KeyHandler
  /** Beside the board. */
  Overlay: Component
  /** After the notes button. */
  Pens: Component
  /** In place of the keypad's digits. */
  ColorKeys: Component
}

/** What the input writes to: a game in play, or the solver's puzzle. */
export interface InputTarget {
  puzzle: Readonly<Ref<Sudoku>>
  cells: Readonly<Ref<SudokuCellView[]>>
  isOff(): boolean
  /** Whether a click on the cell opens the floating keypad. */
  opensKeypad(cell: number): boolean
  /** Digit 0 erases. */
  write(cells: number[], digit: number, pen: Pen): void
  extras?: Readonly<Ref<InputExtras | undefined>>
  hasNotes(): boolean
  notesToggled?(on: boolean): void
  onBoardError?(error: PuzzleError): void
}
