import { onWeekday, type LogicSettings } from '../../kit.js'

const SIZES = [6, 7, 7, 8, 8, 7, 7]
const LEVELS = ['easy', 'easy', 'medium', 'medium', 'hard', 'medium', 'medium'] as const

export const rectanglesSettings: LogicSettings = {
  settings: {
    difficulty: { usual: 'easy', offered: ['easy', 'medium', 'hard'] },
    size: { usual: 7, offered: [5, 6, 7, 8, 9, 10] },
  },
  dailySettings: (date) => ({ difficulty: onWeekday(date, LEVELS), size: onWeekday(date, SIZES) }),
}
