import type { PuzzleError } from '../game/errors.js'
import { canonical, revisionOf, type Entries } from '../records/format.js'
import { backOff, inTime } from './timers.js'

/** Past this many keys or prefixes, one listing of everything is cheaper than one for each. */
const MOST_PARTS = 20

export interface Change {
  keys: string[]
  /** Absent for this page's own writes, and for news of a failure. */
  listed?: 'part' | 'whole'
  /** What the view had, where the store now has nothing or an older value. */
  lost?: Entries
}

interface Source {
  list(prefix: string): Promise<Entries>
  isUnstored(key: string): boolean
  mayRetry(): boolean
}

export type View = ReturnType<typeof openView>

/** The entries under a prefix as this page knows them: the last listing, with the page's own writes on top. */
export function openView(prefix: string, source: Source) {
  const entries = new Map<string, unknown>()
  /** A listing says nothing of a key that was written after it was asked for. These count such events. */
  const writtenAt = new Map<string, number>()
  let [events, lastTaken] = [0, 0]
  const wanted = new Set<string>()
  const written: string[] = []
  const retryLater = backOff(() => (source.mayRetry() ? view.read() : retryLater(view.listeners.size > 0)))

  /** Says whether the listing differs. A loss in one part calls for the whole, which may explain it. */
  async function list(parts: string[]): Promise<boolean> {
    const askedAt = ++events
    const found = new Map((await Promise.all(parts.map(source.list))).flatMap((listing) => [...listing]))
    if (askedAt < lastTaken) return false
    const asked = [...entries.keys()].filter((key) => parts.some((part) => key.startsWith(part)))
    const keys = [...new Set([...asked, ...found.keys()])].filter((key) => {
      const isSettled = (writtenAt.get(key) ?? 0) < askedAt && !source.isUnstored(key)
      return isSettled && (!entries.has(key) || canonical(found.get(key)) !== canonical(entries.get(key)))
    })
    const isLost = (key: string) =>
      !found.has(key) || revisionOf(found.get(key)) < revisionOf(entries.get(key))
    const lost = new Map(keys.filter(isLost).map((key) => [key, entries.get(key)]))
    const isWhole = parts[0] === prefix
    if (lost.size > 0 && !isWhole) return list([prefix])

    for (const key of keys) void (found.has(key) ? entries.set(key, found.get(key)) : entries.delete(key))
    lastTaken = askedAt
    if (isWhole) Object.assign(view, { isLoaded: true, error: undefined })
    if (isWhole) retryLater(false)
    if (isWhole || keys.length > 0) view.tell({ keys, lost, listed: isWhole ? 'whole' : 'part' })
    return keys.length > 0
  }

  async function listWanted(): Promise<boolean> {
    const isWhole = wanted.has(prefix) || wanted.size > MOST_PARTS || !view.isLoaded || view.error
    const parts = isWhole ? [prefix] : [...wanted]
    wanted.clear()
    if (view.listeners.size === 0) return false
    view.isReading = true
    const takenBefore = lastTaken
    // If an earlier listing has come late, the store is only slow, and asking again would never end.
    const differs = await inTime(list(parts)).catch((error) => lastTaken === takenBefore && view.fail(error))
    view.isReading = false
    retryLater(!!view.error && view.listeners.size > 0)
    return !!differs
  }

  const view = {
    entries: entries as Entries,
    isLoaded: false,
    isReading: false,
    /** Why the last read failed. It is tried again until it works. */
    error: undefined as PuzzleError | undefined,
    /** Resolves once the reads asked for so far have been answered, or have failed. */
    lastRead: Promise.resolve(false),
    listeners: new Set<(change: Change) => void>(),
    tell: (change: Change) => [...view.listeners].forEach((listener) => listener(change)),
    noteStored: (key: string) => void writtenAt.set(key, ++events),

    fail(error: PuzzleError): void {
      view.error = error
      view.tell({ keys: [] })
    },

    /** Lists these keys or prefixes, after any read that is under way. Resolves to whether anything differed. */
    read(parts = [prefix]): Promise<boolean> {
      if (wanted.size === 0) view.lastRead = view.lastRead.then(listWanted)
      for (const part of parts) wanted.add(part)
      return view.lastRead
    },

    /** Takes a write of this page, or without a value a deletion. Listeners hear of a burst of them once. */
    put(key: string, value?: unknown): void {
      void (value === undefined ? entries.delete(key) : entries.set(key, value))
      view.noteStored(key)
      if (written.push(key) === 1) void Promise.resolve().then(() => view.tell({ keys: written.splice(0) }))
    },
  }
  return view
}
