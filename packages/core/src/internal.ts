// Shared with this project's other packages, which are released with core. Not public: it may change.

export { BOT_STRENGTHS, percentOf, type BotStrength } from './game/opponents.js'
export { milestonesOf, playPlainBot } from './game/bot.js'
export type { GameBasics } from './game/definition.js'
export {
  checkSetting,
  DIFFICULTIES,
  parseSettings,
  presetsOf,
  settingsOf,
  sidesOf,
  type BoardSize,
  type Choices,
  type Pickable,
  type SettingName,
} from './game/settings.js'
export { GAMES } from './games/index.js'
export { slidingBasics } from './games/sliding/basics.js'
export { sudokuBasics } from './games/sudoku/basics.js'
export { dailySeed, localDate } from './game/daily.js'
export { addDays } from './game/days.js'
export type { RaceErrorCode } from './game/errors.js'
export { checkObject, integerIn, invalidOption, oneOf, quote } from './game/options.js'
export { checkSeed, createRandom } from './game/random.js'
export { range } from './game/range.js'

export { boxShape } from './games/sudoku/constraints/houses.js'
export { generateUpToMedium } from './games/sudoku/generator/up-to-medium.js'
export { explainFrom, findSingles } from './games/sudoku/logic/continue.js'
export { inspectSudoku } from './games/sudoku/logic/estimate.js'
export type { PatternKind } from './games/sudoku/logic/step.js'
export type { Contradiction, PatternSet, Supposition } from './games/sudoku/logic/techniques/pattern.js'
export { cageCombinations } from './games/sudoku/model/cage-combinations.js'
export { conflictsIn } from './games/sudoku/model/conflicts.js'
export { digitsIn, digitSymbol } from './games/sudoku/model/digits.js'
export { geometryOf, regionsOf } from './games/sudoku/model/geometry.js'
export { checkGrid } from './games/sudoku/model/puzzle.js'
export { PLAIN_VARIANTS, SIZES, sizesOf, VARIANTS } from './games/sudoku/model/variants.js'
export { notesAt as shownNotes } from './games/sudoku/play/rules.js'
export { lastCells } from './games/sudoku/play/last-cells.js'
export { withAutoNotes } from './games/sudoku/play/notes.js'
export { COLOR_COUNT } from './games/sudoku/play/state.js'
export { searchGrid } from './games/sudoku/solver/solve.js'
export { findLesson, levelOfTechnique, type Lesson } from './games/sudoku/practice/lesson.js'
export { MAX_COLLECTION_TEXT } from './games/sudoku/text/import/limits.js'
export type { Reason } from './games/sudoku/text/reasons.js'
export { fromPlainInput } from './games/sudoku/text/read-plain.js'
export { readSudoku, toSudoku } from './games/sudoku/text/read.js'

export { checkBoard, checkSide, isGoal } from './games/sliding/board.js'
export { runFrom, tileGoing, type Direction, type Run } from './games/sliding/moves.js'
export { checkSolvable, rowsBelowGap, mendBySwap } from './games/sliding/solvability.js'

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
export { parseRaceSettings } from './race/settings.js'
