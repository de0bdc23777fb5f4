import type { Action } from '../game/rules.js'
import { revisionOf, under, type Entries } from '../records/format.js'
import { writeBookmark, type Standing, type Visit } from './bookmarks.js'
import { clockOf, lastOpenedAt, readFolders, sequenceOf, writerOf } from './folder.js'
import type { Game, Start, StoredAction, StoredClock } from './folder.js'
import { uniqueId } from './keys.js'
import { after } from './timers.js'

/** During play, the store is asked this often at most whether it has the game as it is here. */
const CHECK_MS = 1000

export type Journal = ReturnType<typeof openJournal>

/** Writes the game on a board. Its keys have an id of its own in them, so it overwrites nobody's moves. */
export function openJournal(visit: Visit, start: Start, standing: () => Standing) {
  const { account, view, openedAt } = visit
  const path = `${visit.slot}${start.id}/`
  const writer = uniqueId()
  const countedClocks = new WeakSet<StoredClock>()
  /** What the store has lost of the game. It is written again unless the game has been replaced. */
  const lost = new Map<string, unknown>()
  /** The actions that have been stored since the last check, after the latest one that it covered. */
  let stored: string[] = []
  let checkedAt = -Infinity
  let cancelCheck: (() => void) | undefined

  function write(name: string, value: object): Promise<void> {
    lost.delete(path + name)
    journal.written.add(path + name)
    const arrival = account.write(path + name, value)
    writeBookmark(visit, path + name, revisionOf(value), standing())
    return arrival
  }

  /**
   * A store need not say that it was emptied, or that another device is playing. So this lists the game's start and
   * its latest actions: an emptied store lacks them, and another device has written actions with the same numbers.
   * A name without the last of its nine digits is the prefix of ten actions.
   */
  function check(): void {
    const wait = CHECK_MS - Math.abs(Date.now() - checkedAt)
    cancelCheck?.()
    if (view.listeners.size === 0) return
    if (wait > 0) return void (cancelCheck = after(wait, check))
    checkedAt = Date.now()
    const tens = stored.slice(0, 2).map((name) => path + name.slice(0, 8))
    void view.read([`${path}start`, ...tens]).then((differs) => differs && view.read())
    stored = stored.slice(-1)
  }

  const journal = {
    path,
    writer,
    start,
    /** The board is these actions, and all that they were played on top of. */
    heads: [] as string[],
    nextSequence: 0,
    /** The keys of its own writes that the view has yet to tell of. */
    written: new Set<string>(),

    noteLost: (entries: Entries) => under(entries, path).forEach((value, key) => lost.set(key, value)),

    /** The game as the page knows it, whether the store has all of it or not. `only` is a prefix of names. */
    read(only = ''): Game {
      const folder = readFolders(new Map([...under(view.entries, path + only), ...lost])).folders.get(path)
      return { path, actions: new Map(), clocks: new Map(), ...folder, start: folder?.start ?? journal.start }
    },

    /** Goes on from what the board has just been given. */
    follow({ start, actions, clocks }: Game, heads: string[]): void {
      const nextSequence = [...actions.keys()].reduce((next, name) => Math.max(next, sequenceOf(name) + 1), 0)
      Object.assign(journal, {
        start,
        heads,
        nextSequence: Math.max(nextSequence, journal.nextSequence),
      })
      if (stored.length === 0) stored = heads.slice(0, 1)
      for (const clock of clocks.values()) countedClocks.add(clock)
    },

    writeStart(changes?: Partial<Start>): Promise<void> {
      journal.start = { ...journal.start, ...changes, revision: journal.start.revision + 1 }
      return write('start', journal.start)
    },

    revise: (changes: Partial<Start>) => void journal.writeStart(changes).then(check),

    append(action: Action<unknown>, ending?: Pick<StoredAction, 'ends' | 'setup'>): void {
      // A game that nobody had touched may have been tidied away.
      if (!view.entries.has(`${path}start`)) void journal.writeStart()
      const name = `${String(journal.nextSequence++).padStart(9, '0')}-${writer}`
      const value = { ...action, ...ending, after: journal.heads, openedAt, madeAt: Date.now() }
      journal.heads = [name]
      void write(name, value).then(() => {
        stored.push(name)
        check()
      })
    },

    /** Puts right the action that ended the game. */
    amend: (name: string, action: StoredAction) => void write(name, { ...action, revision: 1 }),

    /** Writes nothing unless the clock has moved on, or the pause has changed. It gives what it wrote. */
    saveClock(elapsed: number, paused: boolean): StoredClock | undefined {
      const known = clockOf(journal.read('clock'))
      if (elapsed <= known.elapsed && paused === known.paused) return undefined
      const clock = { elapsed, paused, revision: known.revision + 1, savedAt: Date.now() }
      void write(`clock-${writer}`, clock)
      return clock
    },

    /** The clocks of other writers that have not been given before. */
    newClocks: ({ clocks }: Game): StoredClock[] =>
      [...clocks].flatMap(([name, clock]) =>
        writerOf(name) !== writer && !countedClocks.has(clock) && countedClocks.add(clock) ? clock : [],
      ),

    close: () => cancelCheck?.(),

    /** For a game that the page only remembers. The store cannot be asked, and may have lost it since. */
    storeAgain(game: Game): void {
      for (const name of ['start', ...game.actions.keys()])
        lost.set(path + name, view.entries.get(path + name))
      if (!journal.repair(game)) lost.clear()
    },

    /** Writes again what the store has lost of the game. Says whether there was any. */
    repair(game: Game): boolean {
      if (game.actions.size === 0 || lost.size === 0) return false
      const revised = { ...game.start, openedAt: lastOpenedAt(game), revision: game.start.revision + 1 }
      if (lost.has(`${path}start`)) lost.set(`${path}start`, (journal.start = revised))
      account.repair(lost)
      lost.clear()
      return true
    },
  }
  return journal
}
