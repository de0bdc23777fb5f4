// For the code that shows results and streaks.

export { BYTE_ORDER_MARK, csvLine, resultsToCsv } from '../records/csv.js'
export { readDayList, writeDayList } from '../records/day-list.js'
export { categoryKey, MAX_NAME_LENGTH, type Category } from '../records/results.js'
export { summarizeCategory, summarizeResults } from '../records/statistics.js'
export {
  dailyStreak,
  isInTime,
  milestoneOn,
  parseRestDays,
  type IsRestDay,
  type RestDays,
} from '../records/streak.js'
export { holdsRecord, summarize } from '../records/summary.js'
export { hasFields, isEntry, isFlag, isText } from '../records/format.js'
