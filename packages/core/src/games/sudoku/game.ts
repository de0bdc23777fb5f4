import type { GameDefinition, With } from '../../game/definition.js'
import { sudokuBasics, type SudokuSettings } from './basics.js'
import { playSudokuBot } from './logic/bot.js'
import type { Sudoku } from './model/puzzle.js'
import { parseSudokuMove } from './play/parse-move.js'
import type { SudokuMove, SudokuState } from './play/state.js'
import { generateSudoku } from './practice/generate.js'
import { readSudoku } from './text/read.js'
import { formatSudoku } from './text/write.js'

export const sudokuGame: With<
  GameDefinition<SudokuSettings, Sudoku, SudokuState, SudokuMove>,
  'format' | 'playBot'
> = {
  ...sudokuBasics,
  generate: generateSudoku,
  parsePuzzle: readSudoku,
  parseMove: parseSudokuMove,
  format: (puzzle) => formatSudoku(puzzle),
  playBot: playSudokuBot,
}
