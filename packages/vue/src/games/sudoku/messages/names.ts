import { defineMessages } from '../../../i18n/catalogue.js'
import { textOf } from '../../../i18n/translate.js'

/** A list of games shows these before any game has loaded, so every language comes with the code. */
export const sudokuNamesMessages = defineMessages(
  'sudoku/names',
  {
    sudoku: {
      classic: 'Classic',
      latin: 'Latin',
      diagonal: 'Diagonal',
      jigsaw: 'Jigsaw',
      killer: 'Killer',
      name: 'Sudoku',
    },
  },
  import.meta.glob('./translations/*.ts', { query: '?names', import: 'names', eager: true }),
)

export const useSudokuNames = textOf('sudoku', sudokuNamesMessages)
