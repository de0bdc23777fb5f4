import type { GameDefinition, With } from '../../game/definition.js'
import { sudokuBasics } from './basics.js'
import { playSudokuBot } from './logic/bot.js'
import type { Sudoku } from './model/puzzle.js'
import { parseSudokuMove } from './play/parse-move.js'
import type { SudokuMove, SudokuState } from './play/state.js'
import { generateSudoku } from './practice/generate.js'
import type { SudokuSettings } from './settings.js'
import { readSudoku } from './text/read.js'
import { formatSudoku } from './text/write.js'

export const sudokuGame: With<
  GameDefinition<SudokuSettings, Sudoku, SudokuState, SudokuMove>,
  'dailySettings' | 'format' | 'playBot'
> = {
  ...sudokuBasics,
  generate: generateSudoku,
  parsePuzzle: readSudoku,
  parseMove: parseSudokuMove,
  format: (puzzle) => formatSudoku(puzzle),
  playBot: playSudokuBot,
}
