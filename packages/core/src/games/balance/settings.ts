import { onWeekday, type LogicSettings } from '../../kit.js'

const LEVELS = ['easy', 'easy', 'medium', 'medium', 'hard', 'medium', 'medium'] as const

export const balanceSettings: LogicSettings = {
  settings: {
    difficulty: { usual: 'easy', offered: ['easy', 'medium', 'hard'] },
    size: { usual: 6, offered: [4, 6, 8] },
  },
  // A line of four is too short to hide anything from the simpler techniques.
  offers: ({ size, difficulty }) => size > 4 || difficulty !== 'hard',
  dailySettings: (date) => ({ difficulty: onWeekday(date, LEVELS), size: 6 }),
}
