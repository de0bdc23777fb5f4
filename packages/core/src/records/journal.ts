import type { Action } from '../game/rules.js'
import { FORMAT_VERSION, uniqueId } from './format.js'
import { actionName, readFolders, splitKey, type Folder, type Opening } from './save.js'
import type { RecordStore } from './store.js'
import type { Write } from './writer.js'

export interface SavedGame<Setup, Move> {
  id: string
  startedAt: number
  setup: Setup
  /** The actions of all writers, merged. Some may be idle in that order. */
  log: Action<Move>[]
  elapsed: number
}

/**
 * Puts a game on the board, or returns false to decline it. Throwing marks it as damaged. `follows` says
 * that the game on the board was replaced elsewhere.
 */
export type Adopt<Setup, Move> = (game: SavedGame<Setup, Move>, follows: boolean) => boolean

type OpenFolder<Setup, Move> = Folder<Setup, Move> & { opening: Opening<Setup> }

/** A game that nobody chose or touched gives way to any other. Otherwise the later game wins. */
function byPrecedence(a: OpenFolder<unknown, unknown>, b: OpenFolder<unknown, unknown>): number {
  const matters = ({ opening, actions }: typeof a) => Number(opening.chosen || actions.size > 0)
  return matters(b) - matters(a) || b.opening.startedAt - a.opening.startedAt || (a.path < b.path ? 1 : -1)
}

function gameIn<Setup, Move>({ opening, actions, elapsed }: OpenFolder<Setup, Move>): SavedGame<Setup, Move> {
  const log = [...actions].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, action]) => action)
  return { ...opening, log, elapsed }
}

/**
 * Keeps the game of one slot. Each action is an entry of its own under a key that only its writer uses,
 * so saving costs the same at any length, and tabs merge by sorting instead of overwriting each other.
 * A game with moves leaves the store only when a player replaces it; until then it is among `others`.
 */
export function openJournal<Setup, Move>(store: RecordStore, slot: string, write: Write) {
  const writer = uniqueId()
  /** Keys that could not be read, and folders that could not be played. They are never deleted. */
  const spared = new Set<string>()
  /** Folders that the player replaced here. They may linger in the store for a moment. */
  const discarded = new Set<string>()
  let held: OpenFolder<Setup, Move> | undefined
  let others: OpenFolder<Setup, Move>[] = []
  let sequence = 0

  function hold(folder: OpenFolder<Setup, Move>): void {
    held = folder
    sequence = [...folder.actions.keys()].reduce((next, name) => Math.max(next, parseInt(name) + 1), 0)
  }

  /** Adds what this journal holds, which the store may not have yet. Says whether the store had news. */
  function mergeHeld(folders: Map<string, Folder<Setup, Move>>): boolean {
    if (!held) return true
    const stored = folders.get(held.path)
    const opening =
      stored?.opening && stored.opening.revision > held.opening.revision ? stored.opening : held.opening
    const actions = new Map([...held.actions, ...(stored?.actions ?? [])])
    folders.set(held.path, { path: held.path, opening, actions, elapsed: stored?.elapsed ?? 0 })
    return opening !== held.opening || actions.size > held.actions.size
  }

  function storeAgain({ path, opening, actions }: OpenFolder<Setup, Move>): void {
    void write(`${path}start`, opening)
    actions.forEach((action, name) => write(path + name, action))
  }

  function revise(changes: Partial<Opening<Setup>>): void {
    if (!held) return
    held.opening = { ...held.opening, ...changes, revision: held.opening.revision + 1 }
    void write(`${held.path}start`, held.opening)
  }

  /** Later than every game known, even if the system time went back. */
  const latestTime = (time: number) =>
    Math.max(time, ...[held, ...others].map((folder) => (folder?.opening.startedAt ?? 0) + 1))

  /** Deletes the games that were replaced, with any earlier one that holds nothing to lose. */
  async function tidy(startedAt: number): Promise<void> {
    const entries = await store.list(slot)
    const { folders, unreadable } = readFolders(entries)
    const damaged = new Set([...spared, ...unreadable.map((key) => splitKey(key)[0])])
    const done = [...folders.values()].filter(({ path, opening, actions }) => {
      const isSpent = !opening || (opening.startedAt < startedAt && actions.size === 0)
      return path !== held?.path && !damaged.has(path) && (discarded.has(path) || isSpent)
    })
    await store.delete(
      entries.map(({ key }) => key).filter((key) => done.some(({ path }) => key.startsWith(path))),
    )
  }

  return {
    /** Offers `adopt` the slot's game, if there is news of it. Resolves to the keys newly found unreadable. */
    async read(adopt: Adopt<Setup, Move>): Promise<string[]> {
      const before = held
      const { folders, unreadable } = readFolders<Setup, Move>(await store.list(slot))
      // A game begun during the listing is missing from it for no sinister reason.
      const isGone = !!held && held === before && !folders.get(held.path)?.opening
      const hasNews = mergeHeld(folders)
      const games = (
        [...folders.values()].filter(({ path, opening }) => opening && !discarded.has(path)) as OpenFolder<
          Setup,
          Move
        >[]
      ).sort(byPrecedence)
      const own = games.find(({ path }) => path === held?.path)

      for (const folder of own?.actions.size && !isGone ? [own] : games) {
        if (folder === own && isGone) storeAgain(folder)
        if (folder === own && !hasNews) break
        try {
          if (!adopt(gameIn(folder), isGone)) continue
          hold(folder)
          break
        } catch {
          unreadable.push(folder.path)
        }
      }
      const news = unreadable.filter((key) => !spared.has(key))
      for (const key of news) spared.add(key)
      others = games.filter(
        (folder) =>
          !(folder === own && isGone) &&
          folder.path !== held?.path &&
          folder.actions.size > 0 &&
          !spared.has(folder.path),
      )
      return news
    },

    /** The slot's other games with moves, as of the last read. Outages, races and backups leave them. */
    others: () => others.map(gameIn),

    /** Makes one of `others` the slot's game. The one held so far joins them. */
    switchTo(id: string): void {
      const folder = others.find(({ opening }) => opening.id === id)
      if (!folder) return
      const startedAt = latestTime(Date.now())
      others = [...(held?.actions.size ? [held] : []), ...others.filter((other) => other !== folder)]
      hold(folder)
      revise({ startedAt })
    },

    /** A game that the player chose replaces the one held, once it is safely stored. */
    begin(game: Pick<Opening<Setup>, 'id' | 'startedAt' | 'setup' | 'chosen'>): void {
      if (held && game.chosen) discarded.add(held.path)
      const path = `${slot}${game.id}/`
      const opening = { ...game, startedAt: latestTime(game.startedAt), revision: 0, version: FORMAT_VERSION }
      hold({ path, opening, elapsed: 0, actions: new Map() })
      write(`${path}start`, opening)
        .then((isStored) => (isStored && game.chosen ? tidy(opening.startedAt) : undefined))
        // What is left behind is merely offered as another game.
        .catch(() => {})
    },

    amend: (setup: Setup) => revise({ setup }),

    append(action: Action<Move>): void {
      if (!held) return
      const name = actionName(sequence++, writer)
      held.actions.set(name, action)
      void write(held.path + name, action)
    },

    saveClock(elapsed: number): void {
      if (!held) return
      held.elapsed = elapsed
      void write(`${held.path}clock`, { elapsed })
    },

    /** Whether a changed key may hold something that this journal has not seen. */
    isNews(key: string): boolean {
      const [path, name] = splitKey(key)
      if (!key.startsWith(slot) || name === 'clock') return false
      return path !== held?.path || !held.actions.has(name)
    },
  }
}
