import type { SudokuVariant } from '@puzzle-widgets/core'
import { sudokuSettings } from '@puzzle-widgets/core/internal/sudoku'
import type { GameInfo } from '../../game/info.js'
import { useSudokuNames } from './messages/names.js'

export const sudokuInfo: GameInfo = {
  ...sudokuSettings,
  name: 'sudoku',
  title: (language) => useSudokuNames(language)('name'),
  variantName: (variant: SudokuVariant, language) => useSudokuNames(language)(variant),
}
