import type { Candidate, Sudoku } from '../model/puzzle.js'

export interface SudokuState {
  readonly puzzle: Sudoku
  /** With a solution, an entry that differs from it is a mistake. Without, an entry that clashes is. */
  readonly solution?: readonly number[]
  /** Givens and entries, row by row; 0 is empty. */
  readonly values: readonly number[]
  /** @private Masks of the notes written in each cell. `notesAt` gives the ones that show. */
  readonly notes: readonly number[]
  /** @private Masks of the notes that were taken out on purpose. Filling in notes leaves these out. */
  readonly struck: readonly number[]
  /** @private Masks of the notes that were written in spite of an entry, and so are not cleaned up. */
  readonly insisted: readonly number[]
  /** @private The centre notes, which are kept like the others. `centerNotesAt` gives the ones that show. */
  readonly center: Pick<SudokuState, 'notes' | 'insisted'>
  /** @private In a killer, masks of the digits that the cages' sums allow. Filling in notes keeps to these. */
  readonly allowed?: readonly number[]
  /** Each cell's colour, from 1 to 6; 0 is none. */
  readonly colors: readonly number[]
}

export const COLOR_COUNT = 6

/** `auto` is a corner note in a cell that shows all of its candidates. */
export const NOTE_KINDS = ['corner', 'center', 'auto'] as const

/** Where a move stands in the history that undo goes through. */
interface UndoMarks {
  /** One undo takes it back together with the move before it. */
  continues?: boolean
  /** It sets the position up for the player. Undo never goes back past it. */
  prepares?: boolean
}

export type SudokuMove = BoardChange & UndoMarks

export type BoardChange =
  | { type: 'enter'; cell: number; digit: number }
  /** Writes the note, or strikes it if it is there. */
  | { type: 'note'; cell: number; digit: number }
  /** Takes out the entry, or else the notes, or else the colour. */
  | { type: 'erase'; cell: number }
  | { type: 'fill-notes' }
  /** Strikes candidates. A cell that has no notes gets them first, so that the deduction shows. */
  | { type: 'strike'; candidates: readonly Candidate[] }
  /** Writes the note in those of the empty cells that lack it. If none does, it takes it out of all. */
  | { type: 'note-cells'; cells: readonly number[]; digit: number; kind: (typeof NOTE_KINDS)[number] }
  /** Colours the cells, givens too. If all have that colour, or it is 0, it clears them. */
  | { type: 'color-cells'; cells: readonly number[]; color: number }
  /** Takes out the cells' entries. If they have none, their notes, and then their colours. */
  | { type: 'erase-cells'; cells: readonly number[] }
