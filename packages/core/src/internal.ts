// Shared with this project's other packages, which are released with core. Not public: it may change.

export { BOT_STRENGTHS, percentOf, type BotStrength } from './game/opponents.js'
export { dailySeed, localDate } from './game/daily.js'
export { addDays } from './game/days.js'
export type { RaceErrorCode } from './game/errors.js'
export { checkObject, integerIn, invalidOption, oneOf, quote } from './game/options.js'
export { checkSeed, createRandom } from './game/random.js'
export { range } from './game/range.js'
export { openSession } from './game/session.js'

export { boxShape } from './sudoku/constraints/houses.js'
export { generateUpToMedium } from './sudoku/generator/up-to-medium.js'
export { sudokuBotMilestones } from './sudoku/logic/bot.js'
export { explainFrom, findSingles } from './sudoku/logic/continue.js'
export { inspectSudoku } from './sudoku/logic/estimate.js'
export type { PatternKind } from './sudoku/logic/step.js'
export type { Contradiction, PatternSet, Supposition } from './sudoku/logic/techniques/pattern.js'
export { cageCombinations } from './sudoku/model/cage-combinations.js'
export { conflictsIn } from './sudoku/model/conflicts.js'
export { digitsIn, digitSymbol } from './sudoku/model/digits.js'
export { geometryOf, regionsOf } from './sudoku/model/geometry.js'
export { DIFFICULTIES } from './sudoku/model/levels.js'
export { violationsIn } from './sudoku/model/check.js'
export { checkGrid } from './sudoku/model/puzzle.js'
export { PLAIN_VARIANTS, SIZES, sizesOf, VARIANTS } from './sudoku/model/variants.js'
export { sudokuCompletion } from './sudoku/play/all-rules.js'
export { completionUnder, notesAt as shownNotes, rulesUnder } from './sudoku/play/rules.js'
export { lastCells } from './sudoku/play/last-cells.js'
export { withAutoNotes } from './sudoku/play/notes.js'
export { COLOR_COUNT, NOTE_KINDS } from './sudoku/play/state.js'
export { searchGrid } from './sudoku/solver/solve.js'
export { findLesson, levelOfTechnique, type Lesson } from './sudoku/practice/lesson.js'
export { MAX_COLLECTION_TEXT } from './sudoku/text/import/limits.js'
export type { Reason } from './sudoku/text/reasons.js'
export { fromPlainInput } from './sudoku/text/read-plain.js'
export { toSudoku } from './sudoku/text/read.js'

export { checkBoard, checkSide, isGoal } from './sliding/board.js'
export { slidingBotMilestones } from './sliding/bot.js'
export { runFrom, tileGoing, type Direction, type Run } from './sliding/moves.js'
export { slidingCompletion } from './sliding/rules.js'
export { checkSolvable, rowsBelowGap, swapLastTiles, swapTiles } from './sliding/solvability.js'

export { resultsToCsv } from './records/csv.js'
export { categoryKey, MAX_NAME_LENGTH, type Category } from './records/results.js'
export { dailyStreak, dailyWins, summarizeCategory, summarizeResults } from './records/statistics.js'
export { daysInARow, holdsRecord, isDailyWon, type Summary } from './records/summary.js'

export { accountOf, type Account } from './saves/account.js'
export { checkBackupLength, createBackup, restoreBackup } from './saves/backup.js'
export {
  resumeGame,
  type Board,
  type GameInPlay,
  type GameLog,
  type SavedSetup,
} from './saves/game-in-play.js'
export type { StoredClock } from './saves/folder.js'
export { fingerprint, keyPart, OVERVIEW, uniqueId, userPrefix } from './saves/keys.js'
export { clearResults, renameWin, watchResults, watchSummary } from './saves/ledger.js'
export { choosePicture, watchPicture } from './saves/pictures.js'
export { openSave, type Save } from './saves/save.js'
export { settingsIn, watchSettings, writeSetting, type Settings } from './saves/settings.js'
export { storageError } from './saves/store.js'
export { PATIENCE_MS } from './saves/timers.js'

export {
  RACE_LIMITS,
  RACE_PATH,
  RACE_PROTOCOL,
  type Credentials,
  type Leaderboard,
  type RaceEvents,
  type RaceGame,
  type RaceIntent,
  type Racer,
  type RaceReply,
  type RaceRequests,
  type RaceSettings,
  type RaceView,
  type Refusal,
  type RoomView,
  type Seat,
  type Standing,
} from './race/protocol.js'
