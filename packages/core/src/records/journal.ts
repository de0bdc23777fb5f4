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

type OpenFolder<Setup, Move> = Folder<Setup, Move> & { opening: Opening<Setup> }

export type Journal<Setup, Move> = ReturnType<typeof openJournal<Setup, Move>>

/** A game that nobody chose or touched gives way to any other. Otherwise the later game wins. */
function byPrecedence(a: OpenFolder<unknown, unknown>, b: OpenFolder<unknown, unknown>): number {
  const matters = ({ opening, actions }: typeof a) => Number(opening.chosen || actions.size > 0)
  return matters(b) - matters(a) || b.opening.startedAt - a.opening.startedAt || (a.path < b.path ? 1 : -1)
}

/**
 * Keeps the game of one slot. Each action is an entry of its own under a key that only its writer uses,
 * so saving costs the same at any length, and tabs merge by sorting instead of overwriting each other.
 */
export function openJournal<Setup, Move>(store: RecordStore, slot: string, write: Write) {
  const writer = uniqueId()
  /** Keys that could not be read, and folders that could not be played. They are never deleted. */
  const spared = new Set<string>()
  let held: OpenFolder<Setup, Move> | undefined
  let sequence = 0

  /** Adds what this journal holds, which the store may not have yet. Says whether the store had news. */
  function mergeHeld(folders: Map<string, Folder<Setup, Move>>): boolean {
    if (!held) return true
    const stored = folders.get(held.path)
    const known = held.actions.size
    const opening =
      stored?.opening && stored.opening.revision > held.opening.revision ? stored.opening : held.opening
    const actions = new Map([...held.actions, ...(stored?.actions ?? [])])
    folders.set(held.path, { path: held.path, opening, actions, elapsed: stored?.elapsed ?? 0 })
    return opening !== held.opening || actions.size > known
  }

  function storeAgain({ path, opening, actions }: OpenFolder<Setup, Move>): void {
    void write(`${path}start`, opening)
    actions.forEach((action, name) => write(path + name, action))
  }

  async function removeEarlier(startedAt: number): Promise<void> {
    const entries = await store.list(slot)
    const { folders, unreadable } = readFolders(entries)
    const damaged = new Set([...spared, ...unreadable.map((key) => splitKey(key)[0])])
    const isEarlier = (path: string) => (folders.get(path)?.opening?.startedAt ?? 0) < startedAt
    const isDone = (path: string) => path !== held?.path && !damaged.has(path) && isEarlier(path)
    await store.delete(entries.map(({ key }) => key).filter((key) => isDone(splitKey(key)[0])))
  }

  return {
    /**
     * Hands the slot's game to `adopt`, if it differs from the one held. When `adopt` throws, the game
     * counts as damaged and the next is tried. Resolves to the keys that are newly found unreadable.
     */
    async read(adopt: (game: SavedGame<Setup, Move>) => void): Promise<string[]> {
      const { folders, unreadable } = readFolders<Setup, Move>(await store.list(slot))
      const wasWiped = held && !folders.get(held.path)?.opening
      const hasNews = mergeHeld(folders)
      const candidates = [...folders.values()].filter((folder) => folder.opening) as OpenFolder<Setup, Move>[]

      for (const folder of candidates.sort(byPrecedence)) {
        if (folder.path === held?.path && wasWiped) storeAgain(folder)
        if (folder.path === held?.path && !hasNews) break
        const names = [...folder.actions.keys()].sort()
        const log = names.map((name) => folder.actions.get(name) as Action<Move>)
        try {
          adopt({ ...folder.opening, log, elapsed: folder.elapsed })
          held = folder
          sequence = names.length > 0 ? parseInt(names[names.length - 1]) + 1 : 0
          break
        } catch {
          unreadable.push(folder.path)
        }
      }
      const news = unreadable.filter((key) => !spared.has(key))
      for (const key of news) spared.add(key)
      return news
    },

    /** A game that the player chose replaces the slot's earlier ones, once it is safely stored. */
    begin(game: Pick<Opening<Setup>, 'id' | 'startedAt' | 'setup' | 'chosen'>): void {
      const startedAt = Math.max(game.startedAt, (held?.opening.startedAt ?? 0) + 1)
      const opening = { ...game, startedAt, revision: 0, version: FORMAT_VERSION }
      held = { path: `${slot}${game.id}/`, opening, elapsed: 0, actions: new Map() }
      sequence = 0
      write(`${held.path}start`, opening)
        .then((stored) => (stored && game.chosen ? removeEarlier(startedAt) : undefined))
        // Leftovers do no harm, and go with the next game.
        .catch(() => {})
    },

    amend(setup: Setup): void {
      if (!held) return
      held.opening = { ...held.opening, setup, revision: held.opening.revision + 1 }
      void write(`${held.path}start`, held.opening)
    },

    append(action: Action<Move>): void {
      if (!held) return
      const name = actionName(sequence++, writer)
      held.actions.set(name, action)
      void write(held.path + name, action)
    },

    saveClock: (elapsed: number) => void (held && write(`${held.path}clock`, { elapsed })),

    /** Whether a changed key may hold something that this journal has not seen. */
    isNews(key: string): boolean {
      const [path, name] = splitKey(key)
      if (!key.startsWith(slot) || name === 'clock') return false
      return path !== held?.path || !held.actions.has(name)
    },
  }
}
