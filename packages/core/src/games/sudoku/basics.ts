import type { GameBasics, With } from '../../game/definition.js'
import { availableDifficulties } from './generator/options.js'
import type { Sudoku } from './model/puzzle.js'
import { sizesOf } from './model/variants.js'
import { sudokuCompletion, sudokuRules } from './play/rules.js'
import type { SudokuMove, SudokuState } from './play/state.js'
import { sudokuSettings, type SudokuSettings } from './settings.js'

/** Sudoku without its generator, solvers and readers. */
export const sudokuBasics: With<
  GameBasics<SudokuSettings, Sudoku, SudokuState, SudokuMove>,
  'offers' | 'dailySettings'
> = {
  name: 'sudoku',
  ...sudokuSettings,
  offers: (settings) =>
    sizesOf(settings.variant).includes(settings.size) &&
    availableDifficulties(settings).includes(settings.difficulty),
  rules: sudokuRules,
  completion: sudokuCompletion,
  category: ({ size, variant }) => ({ rows: size, cols: size, variant }),
  race: { sizes: [4, 6, 9], forbids: ({ type }) => type === 'strike' },
}
