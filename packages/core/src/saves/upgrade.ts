// Version 0.2 kept a daily puzzle in the slot of the card that played it, and neither it nor a backup has
// bookmarks. This looks for such saves once for each user. Few have any, so `old-saves.ts` is loaded only then.

import type { Entries } from '../records/format.js'
import type { Account } from './account.js'
import { dateOfSlot } from './address.js'
import { bookmarksIn, UPGRADED } from './bookmarks.js'
import { hasEnded, readFolders, type Game } from './folder.js'
import { slotOf } from './keys.js'

export type LoadMender = () => Promise<{ mendOldSaves(account: Account, saves: Entries): Promise<void> }>

export const isMisplaced = ({ path, start }: Game) => !!start.setup.daily && !dateOfSlot(path)

export const lacksBookmark = (account: Account, game: Game) =>
  game.actions.size > 0 && !hasEnded(game) && !bookmarksIn(account, slotOf(game.path)).at(0)?.standing

async function upgrade(account: Account, load: LoadMender): Promise<void> {
  const saves = await account.read('saves/')
  const isOld = (game: Game) => isMisplaced(game) || lacksBookmark(account, game)
  if (readFolders(saves).games.some(isOld)) await (await load()).mendOldSaves(account, saves)
  void account.writeInBulk(UPGRADED, {})
}

const running = new WeakMap<Account, Promise<void>>()

/** Call it once the overview is known. It never rejects: what fails is tried again on the next visit. */
export function upgradeSaves(
  account: Account,
  load: LoadMender,
  evenIfDone = false,
): Promise<void> | undefined {
  if (!running.has(account) && (evenIfDone || !account.overview().has(UPGRADED))) {
    running.set(
      account,
      upgrade(account, load).then(
        () => void running.delete(account),
        () => {},
      ),
    )
  }
  return running.get(account)
}
