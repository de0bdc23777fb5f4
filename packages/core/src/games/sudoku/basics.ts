import type { GameBasics, With } from '../../game/definition.js'
import { DIFFICULTIES, type Difficulty } from '../../game/settings.js'
import { availableDifficulties } from './generator/options.js'
import type { Sudoku } from './model/puzzle.js'
import { SIZES, sizesOf, VARIANTS, type SudokuSize, type SudokuVariant } from './model/variants.js'
import { sudokuCompletion, sudokuRules } from './play/rules.js'
import type { SudokuMove, SudokuState } from './play/state.js'

export interface SudokuSettings {
  difficulty: Difficulty
  size: SudokuSize
  variant: SudokuVariant
}

/** Sudoku without its generator, solvers and readers. */
export const sudokuBasics: With<GameBasics<SudokuSettings, Sudoku, SudokuState, SudokuMove>, 'offers'> = {
  name: 'sudoku',
  settings: {
    difficulty: { usual: 'easy', offered: DIFFICULTIES },
    size: { usual: 9, offered: SIZES },
    variant: { usual: 'classic', offered: VARIANTS },
  },
  offers: (settings) =>
    sizesOf(settings.variant).includes(settings.size) &&
    availableDifficulties(settings).includes(settings.difficulty),
  rules: sudokuRules,
  completion: sudokuCompletion,
  category: ({ size, variant }) => ({ rows: size, cols: size, variant }),
  race: { sizes: [4, 6, 9], forbids: ({ type }) => type === 'strike' },
}
