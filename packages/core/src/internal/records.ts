// For the code that shows results and streaks.

export { resultsToCsv } from '../records/csv.js'
export { categoryKey, MAX_NAME_LENGTH, type Category } from '../records/results.js'
export { dailyStreak, dailyWins, summarizeCategory, summarizeResults } from '../records/statistics.js'
export { daysInARow, holdsRecord, isDailyWon, type Summary } from '../records/summary.js'
