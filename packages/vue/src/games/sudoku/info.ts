import type { SudokuVariant } from '@puzzle-widgets/core'
import type { GameInfo } from '../../game/info.js'
import { useSudokuNames } from './messages/names.js'

export const sudokuInfo: GameInfo = {
  name: 'sudoku',
  title: (language) => useSudokuNames(language)('name'),
  variantName: (variant: SudokuVariant, language) => useSudokuNames(language)(variant),
}
