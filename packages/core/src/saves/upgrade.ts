// Version 0.2 kept a daily puzzle in the slot of the card that played it, and neither it nor a backup has
// bookmarks. This looks for such saves once for each user. Few have any, so `old-saves.ts` is loaded only then.

import type { Entries } from '../records/format.js'
import type { Account } from './account.js'
import { dateOfSlot } from './address.js'
import { bookmarksIn, UPGRADED } from './bookmarks.js'
import { hasEnded, readFolders, type Game } from './folder.js'
import { OVERVIEW, slotOf } from './keys.js'
import { after, inTime } from './timers.js'

const RETRY_MS = 60_000

export type LoadUpgrader = () => Promise<{ upgradeOldSaves(account: Account, saves: Entries): Promise<void> }>

export const isMisplaced = ({ path, start }: Game) => !!start.setup.daily && !dateOfSlot(path)

export const lacksBookmark = (account: Account, game: Game) =>
  game.actions.size > 0 && !hasEnded(game) && !bookmarksIn(account, slotOf(game.path)).at(0)?.standing

async function upgrade(account: Account, load: LoadUpgrader): Promise<void> {
  // The card that asked may close meanwhile, and the bookmarks are needed until the end.
  const [, stop] = account.watch(OVERVIEW, () => {})
  try {
    const saves = await account.read('saves/')
    // A host's store lists nothing of a user who has signed out.
    if (!account.isSignedIn()) return
    const isOld = (game: Game) => isMisplaced(game) || lacksBookmark(account, game)
    if (readFolders(saves).games.some(isOld)) await (await load()).upgradeOldSaves(account, saves)
    void account.writeInBulk(UPGRADED, {})
  } finally {
    stop()
  }
}

const running = new WeakMap<Account, Promise<void>>()

/** Call it once the overview is known. It never rejects: what fails is tried again by a later call. */
export function upgradeSaves(
  account: Account,
  load: LoadUpgrader,
  evenIfDone = false,
): Promise<void> | undefined {
  if (!running.has(account) && (evenIfDone || !account.overview().has(UPGRADED))) {
    const finish = () => void running.delete(account)
    running.set(
      account,
      upgrade(account, load).then(finish, () => void after(RETRY_MS, finish)),
    )
  }
  return running.get(account)
}

/** Brings any daily puzzle of version 0.2 to its slot before a card opens `slot`, unless the store takes too long. */
export function upgradeBeforeOpening(
  account: Account,
  load: LoadUpgrader,
  slot: Entries,
  isDaily: boolean,
): Promise<void> | undefined {
  const hasOldDaily = readFolders(slot).games.some(isMisplaced)
  const upgrading = (isDaily || hasOldDaily) && upgradeSaves(account, load, hasOldDaily)
  return upgrading ? inTime(upgrading).catch(() => {}) : undefined
}
