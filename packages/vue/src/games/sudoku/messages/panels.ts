import { defineMessages } from '../../../i18n/catalogue.js'
import { textOf } from '../../../i18n/translate.js'

/** Settings, cages and regions, and the input beyond digits and notes. */
export const sudokuPanelsMessages = defineMessages(
  'sudoku/panels',
  {
    sudoku: {
      inCage: {
        one: '{content}, cage {number}: {count} cell, sum {sum}',
        other: '{content}, cage {number}: {count} cells, sum {sum}',
      },
      inOpenCage: {
        one: '{content}, cage {number}: {count} cell, no sum',
        other: '{content}, cage {number}: {count} cells, no sum',
      },
      inRegion: '{content}, region {number}',
      regionRepeat: '{digit} is already in this region',
      cageRepeat: '{digit} is already in this cage',
      wrongSum: 'This cage adds up to {total}, not {sum}',
      sumOutOfReach: 'This cage can no longer add up to {sum}',
      combinations: 'Ways to make {sum}:',
      noCombination: 'No way is left to make {sum}.',
      total: 'The selection adds up to {total}.',
      partTotal: {
        one: 'The selection adds up to {total}, plus {count} open cell.',
        other: 'The selection adds up to {total}, plus {count} open cells.',
      },
      symmetric: 'Symmetric clues',
      dockKeypad: 'Keep the keypad below',
      markWrong: 'Mark wrong entries at once',
      limit: 'End after three mistakes',
      nextGame: 'This applies from the next game.',
      allRight: 'No mistakes so far.',
      someWrong: {
        one: '{count} entry is wrong: {cells}.',
        other: '{count} entries are wrong, starting at {cells}.',
      },
      onlyNotesWrong: 'Your entries are right, but you struck out a right digit in the notes.',
      classicRules: 'No digit repeats in a row, a column or a box.',
      latinRules: 'No digit repeats in a row or a column. There are no boxes.',
      diagonalRules: 'No digit repeats in a row, a column, a box or either long diagonal.',
      jigsawRules: 'No digit repeats in a row, a column or an outlined region.',
      killerRules:
        'The usual rules hold. The digits in a dashed cage also add up to its number, and do not repeat.',
      digitFirst: 'Pick the digit first',
      centerNotes: 'Centre notes',
      autoNotes: 'Automatic notes',
      colors: 'Cell colours',
      labels: 'Row and column labels',
      centerOn: 'Centre notes are on.',
      centerOff: 'Centre notes are off.',
      colorOn: 'Keys 1 to 6 now colour cells.',
      colorOff: 'The keys write digits again.',
      digitPicked: 'Tap cells to write {digit}.',
      colorPicked: 'Tap cells to colour them.',
      eraserPicked: 'Tap cells to erase them.',
      selected: '{count} cells are selected.',
      canFinish: 'Only last cells remain, so they can be filled in for you.',
      finish: 'Fill in the rest',
      withCenterNotes: '{content}, centre notes {notes}',
      withColor: '{content}, {color}',
      yellow: 'plain yellow',
      blue: 'blue slants',
      green: 'green dots',
      pink: 'pink bands',
      purple: 'purple stripes',
      orange: 'orange checks',
    },
  },
  import.meta.glob('./translations/*.ts', { query: '?panels', import: 'panels' }),
)

export const useSudokuPanelsText = textOf('sudoku', sudokuPanelsMessages)
