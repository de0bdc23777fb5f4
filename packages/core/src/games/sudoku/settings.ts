// What can be picked. A tile needs this before any of the game has loaded, so it imports none of it.

import { onWeekday } from '../../game/daily.js'
import { DIFFICULTIES, type Difficulty, type Pickable } from '../../game/settings.js'
import { SIZES, VARIANTS, type SudokuSize, type SudokuVariant } from './model/shapes.js'

export interface SudokuSettings {
  difficulty: Difficulty
  size: SudokuSize
  variant: SudokuVariant
}

const WEEK = ['easy', 'easy', 'medium', 'medium', 'hard', 'medium', 'medium'] as const

export const sudokuSettings: Required<Omit<Pickable<SudokuSettings>, 'offers'>> = {
  settings: {
    difficulty: { usual: 'easy', offered: DIFFICULTIES },
    size: { usual: 9, offered: SIZES },
    variant: { usual: 'classic', offered: VARIANTS },
  },
  dailySettings: (date) => ({ difficulty: onWeekday(date, WEEK), size: 6, variant: 'classic' }),
}
