// For the code that connects a card to a store.

export { accountOf, type Account } from '../saves/account.js'
export { dailySlot, dateOfSlot, stemOf, type Address } from '../saves/address.js'
export { checkBackupLength, createBackup, restoreBackup } from '../saves/backup.js'
export { watchBookmarks, type Bookmark } from '../saves/bookmarks.js'
export {
  resumeGame,
  type Board,
  type GameInPlay,
  type GameLog,
  type SavedSetup,
} from '../saves/game-in-play.js'
export type { StoredClock } from '../saves/folder.js'
export { fingerprint, keyPart, OVERVIEW, uniqueId, UNSENT, userPrefix } from '../saves/keys.js'
export { clearResults, renameWin, watchResults, watchSummary, writeResult } from '../saves/ledger.js'
export {
  dailyStanding,
  endingsOf,
  savedStanding,
  solvedDays,
  streakDays,
  unrecorded,
  type DailyStanding,
  type Overview,
  type Wins,
} from '../saves/overview.js'
export { upgradeOldSaves } from '../saves/old-saves.js'
export { choosePicture, watchPicture } from '../saves/pictures.js'
export { openSave, type Save } from '../saves/save.js'
export { settingsIn, watchSettings, writeSetting, type Settings } from '../saves/settings.js'
export { slotAt } from '../saves/slot-choice.js'
export { storageError } from '../saves/store.js'
export { after, backOff, inTime, PATIENCE_MS } from '../saves/timers.js'
export { upgradeSaves } from '../saves/upgrade.js'
