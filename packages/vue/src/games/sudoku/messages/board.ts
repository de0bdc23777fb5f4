import { defineMessages } from '../../../i18n/catalogue.js'
import { gameTextOf, textOf } from '../../../i18n/translate.js'
import { cardMessages } from '../../../messages/card.js'
import { sudokuNamesMessages } from './names.js'

/** What a first move needs, and the items of the menu. */
export const sudokuBoardMessages = defineMessages(
  'sudoku/board',
  {
    sudoku: {
      keypad: 'Number keypad',
      key: '{digit}, {count} left',
      erase: 'Erase',
      notes: 'Notes',
      notesOn: 'Notes are on.',
      notesOff: 'Notes are off.',
      estimate: 'Takes about {count} min.',
      notUnique: 'This puzzle has several solutions. Any of them wins.',
      isGiven: 'This digit is given, and cannot be changed.',
      row: 'row {number}',
      column: 'column {number}',
      box: 'box {number}',
      onDiagonal: 'diagonal {number}',
      conflict: '{digit} is already in {unit}',
      wrong: '{digit} does not belong here.',
      fullButWrong: 'The board is full, but something is wrong.',
      place: 'row {row}, column {column}',
      isFilled: 'Only an empty cell takes notes.',
      given: '{digit}, given',
      emptyWithNotes: 'empty, notes {notes}',
      practise: 'Practise a technique',
      check: 'Check my entries',
      fillNotes: 'Fill in all notes',
      notesFilled: 'All notes are filled in.',
      revealed: 'This is the solution. It does not count as a win.',
      lost: 'That was mistake {count}, so the game is over.',
    },
    exchange: {
      open: 'Open a puzzle',
      print: 'Print',
    },
  },
  import.meta.glob('./translations/*.ts', { query: '?board', import: 'board' }),
)

export const useSudokuText = gameTextOf('sudoku', sudokuBoardMessages, sudokuNamesMessages, cardMessages)
export const useExchangeMenuText = textOf('exchange', sudokuBoardMessages)
