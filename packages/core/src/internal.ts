// Shared with this project's other packages, which are released with core. Not public: it may change.

export { BOT_STRENGTHS, type BotStrength } from './game/bot-strength.js'
export { percentOf } from './game/bot.js'
export { addDays, dailySeed, localDate } from './game/daily.js'
export type { RaceErrorCode } from './game/errors.js'
export { integerIn, invalidOption, oneOf, quote } from './game/options.js'
export { checkSeed } from './game/random.js'
export { range } from './game/range.js'

export { sudokuBotMilestones } from './sudoku/bot.js'
export { checkSudoku } from './sudoku/check.js'
export { sudokuCompletion } from './sudoku/completion.js'
export { conflictsIn } from './sudoku/conflicts.js'
export { digitBit, digitsIn, digitSymbol } from './sudoku/digits.js'
export { estimateFromSolution } from './sudoku/estimate.js'
export { generateBasicSudoku } from './sudoku/generate-basic.js'
export { toSudoku } from './sudoku/input.js'
export { findSolutionsPlainly } from './sudoku/solve.js'
export { MAX_COLLECTION_TEXT } from './sudoku/text/parse.js'
export { DIFFICULTIES, SIZES, VARIANTS } from './sudoku/types.js'
export { boxShape, geometryOf } from './sudoku/units.js'

export { checkBoard, checkSide, isGoal } from './sliding/board.js'
export { slidingBotMilestones } from './sliding/bot.js'
export { slidingCompletion } from './sliding/completion.js'
export { runFrom, tileGoing, type Direction, type Run } from './sliding/moves.js'
export { checkSolvable, rowsBelowGap, swapLastTiles, swapTiles } from './sliding/solvability.js'

export { checkBackupLength, createBackup, restoreBackup } from './records/backup.js'
export { resultsToCsv } from './records/csv.js'
export {
  FORMAT_VERSION,
  hasFields,
  isCount,
  isDate,
  isFlag,
  isPreferences,
  keyPart,
  optional,
  storageError,
  uniqueId,
  unreadableError,
  userPrefix,
} from './records/format.js'
export { openJournal, type Adopt, type SavedGame } from './records/journal.js'
export { MAX_NAME_LENGTH, resultKey, resultsPrefix } from './records/result-keys.js'
export { clearResults, readResults, type Category } from './records/results.js'
// Never imported, but the Vue package's declarations cannot be built without a name for it.
export type { Opening } from './records/save.js'
export { categoryKey, dailyStreak, dailyWins, summarizeResults } from './records/statistics.js'
export { createWriter, type Write } from './records/writer.js'

export { RACE_LIMITS, RACE_PATH, RACE_PROTOCOL } from './race/protocol.js'
export type {
  Credentials,
  Leaderboard,
  RaceEvents,
  RaceGame,
  RaceIntent,
  Racer,
  RaceReply,
  RaceRequests,
  RaceSettings,
  RaceView,
  Refusal,
  RoomView,
  Seat,
  Standing,
} from './race/protocol.js'
