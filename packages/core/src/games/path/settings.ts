import { onWeekday, type LogicSettings } from '../../kit.js'

const SIZES = [5, 6, 6, 7, 7, 6, 6]
const LEVELS = ['easy', 'easy', 'medium', 'medium', 'hard', 'medium', 'medium'] as const

export const pathSettings: LogicSettings = {
  settings: {
    difficulty: { usual: 'easy', offered: ['easy', 'medium', 'hard'] },
    size: { usual: 6, offered: [5, 6, 7, 8] },
  },
  dailySettings: (date) => ({ difficulty: onWeekday(date, LEVELS), size: onWeekday(date, SIZES) }),
}
