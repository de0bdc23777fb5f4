import { PuzzleError } from '../game/errors.js'
import { among, FORMAT_VERSION, hasFields, isCount, isEntry, isObject, under } from '../records/format.js'
import type { Entries } from '../records/format.js'
import { isResult } from '../records/results.js'
import type { Account } from './account.js'
import { BOOKMARKS, bookmarkRestored } from './bookmarks.js'
import { OVERVIEW, UNSENT } from './keys.js'
import { RESULTS, SUMMARY } from './ledger.js'
import { withDailiesMoved } from './old-saves.js'
import { isPicturePart } from './pictures.js'
import { playableSaves } from './playable-saves.js'
import { fitSaves } from './restored-saves.js'
import { isSettingsEntry, settingsIn, writeSetting } from './settings.js'
import { inGroups } from './store.js'
import { TRIED } from './tries.js'

const FORMAT = 'puzzle-widgets-backup'

/** In bytes. It is near the longest text that a browser can hold, and no longer backup is written. */
export const MAX_BACKUP_LENGTH = 500_000_000
/** Entries between two reports of progress. */
const STEP = 400

/** What is made again from the other entries, and endings that a restore would submit a second time. */
const isLeftOut = (key: string) => [BOOKMARKS, SUMMARY, UNSENT].some((prefix) => key.startsWith(prefix))

export interface RestoreReport {
  added: number
  /** Entries that are damaged or from a newer version. */
  skipped: number
}

export function checkBackupLength(length: number): void {
  if (length <= MAX_BACKUP_LENGTH) return
  const message = `A backup may have up to ${MAX_BACKUP_LENGTH} bytes.`
  throw new PuzzleError('input-too-large', message, { limit: MAX_BACKUP_LENGTH })
}

/** All that is stored for a user, as JSON. Its keys leave the user out, so any user can restore it. */
export async function createBackup(account: Account): Promise<string> {
  const entries = Object.fromEntries([...(await account.read(''))].filter(([key]) => !isLeftOut(key)))
  // In ASCII, the length of the text is the size of its file.
  const text = JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, entries }).replace(
    /[\u0080-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
  checkBackupLength(text.length)
  return text
}

function readBackup(text: string): Entries {
  checkBackupLength(text.length)
  let backup
  try {
    backup = JSON.parse(text.trim())
  } catch {
    throw new PuzzleError('invalid-backup', 'The backup is not valid JSON. It may have been cut short.')
  }
  const { entries } = Object(backup)
  if (!hasFields(backup, { format: among(FORMAT), version: isCount })) {
    throw new PuzzleError('invalid-backup', 'The file is not a Puzzle Widgets backup.')
  }
  if (backup.version !== FORMAT_VERSION) {
    const message = `The backup has format version ${backup.version}, and this release reads ${FORMAT_VERSION}.`
    throw new PuzzleError('invalid-backup', message, { value: String(backup.version), limit: FORMAT_VERSION })
  }
  if (!isObject(entries)) throw new PuzzleError('invalid-backup', 'The backup has no entries.')
  return new Map(Object.entries(entries).filter(([key]) => !isLeftOut(key)))
}

function isSound([key, value]: [string, unknown]): boolean {
  if (key.startsWith(RESULTS)) return isResult(value)
  if (key.startsWith(TRIED)) return isEntry(value, {})
  return key.startsWith('pictures/')
    ? isPicturePart(value)
    : key.startsWith(OVERVIEW) && isSettingsEntry(value)
}

/** Rejects as soon as the store fails. What was written by then is still sent when it works again. */
function whenStored(account: Account, writes: Promise<void>[]): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const [, stop] = account.watch(OVERVIEW, () => {
      if (!account.outbox.failure()) return
      stop()
      reject(account.outbox.failure())
    })
    void Promise.all(writes).then(resolve).then(stop)
  })
}

/** Adds what the store lacks and changes nothing that it has, so restoring twice is the same as once. */
export async function restoreBackup(account: Account, text: string, onProgress?: (share: number) => void) {
  const all = readBackup(text)
  const named = new Map([...all].filter(([key]) => /^[\w./~-]{1,1000}$/.test(key)))
  const [saves, others] = [playableSaves(under(named, 'saves/')), new Map([...named].filter(isSound))]
  const present = await account.read('')
  const isMissing = ([key]: [string, unknown]) => !present.has(key) && !key.startsWith(OVERVIEW)
  const missing = [...others, ...fitSaves(withDailiesMoved(saves), under(present, 'saves/'))].filter(
    isMissing,
  )
  let added = 0
  await inGroups(STEP, missing, async (step) => {
    const writes = step.map(([key, value]) => account.writeInBulk(key, value))
    await whenStored(account, writes)
    added += step.length
    onProgress?.(added / missing.length)
  })

  // An empty picture is a setting that the store lacks.
  const own = settingsIn(present)
  const settings = [...settingsIn(others)].filter(
    ([path, value]) => !own.has(path) || (path.endsWith('/picture') && value && !own.get(path)),
  )
  const writes = settings.map(([path, value]) => writeSetting(account, path, value, account.writeInBulk))
  await whenStored(account, writes)
  if (added > 0) {
    await bookmarkRestored(
      account,
      present,
      missing.map(([key]) => key),
    )
    // It no longer covers all results, and is made again when it is next needed.
    await account.remove([...under(present, SUMMARY).keys()])
  }
  return { added: added + settings.length, skipped: all.size - saves.size - others.size } as RestoreReport
}
