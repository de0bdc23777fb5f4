import { PuzzleError } from '../game/errors.js'
import { quote } from '../game/options.js'
import { hasFields, isText } from '../records/format.js'

export interface StoreEntry {
  key: string
  /** Plain JSON data. */
  value: unknown
}

/**
 * Where games, preferences and results are kept. Writers need no lock, because no move or result
 * shares its key with another. A failure is a rejected promise.
 */
export interface RecordStore {
  /** Every entry whose key starts with `prefix`, in any order. */
  list(prefix: string): Promise<StoreEntry[]>
  set(key: string, value: unknown): Promise<void>
  /** Sets up to 40 entries in one request, and is then used in place of `set`. It need not be atomic. */
  setMany?(entries: StoreEntry[]): Promise<void>
  /** Takes up to 100 keys. Those that are not there are passed over. */
  delete(keys: string[]): Promise<void>
  /** Reports keys once they are set or deleted, by anybody. Returns a function that ends the reports. */
  subscribe?(listener: (keys: string[]) => void): () => void
}

/** Entries on their way together: enough to hide a store's latency, and too few to flood a backend. */
export const AT_ONCE = 40
export const KEYS_A_REQUEST = 100

export const storageError = (cause: unknown): PuzzleError =>
  cause instanceof PuzzleError
    ? cause
    : new PuzzleError('storage-failed', `The store failed: ${String(cause)}`)

/** With an `index`, the keys are sound moves that follow a lost one at that position. */
export function unreadableError(
  { prefix }: { prefix: string },
  ownKeys: string[],
  index?: number,
): PuzzleError {
  const keys = ownKeys.map((key) => prefix + key)
  const message =
    index === undefined
      ? `Stored data is damaged or from a newer version, and was skipped but kept: ${keys[0]}`
      : `Part of a game is missing from the store, so the ${keys.length} moves after it cannot be played.`
  return new PuzzleError('unreadable-entry', message, { keys, count: keys.length, index })
}

export async function listEntries(store: RecordStore, prefix: string): Promise<StoreEntry[]> {
  const entries = await store.list(prefix)
  if (Array.isArray(entries) && entries.every((entry) => hasFields(entry, { key: isText }))) return entries
  throw storageError(`\`list\` must return an array of { key, value }, but it returned ${quote(entries)}.`)
}

export const setEntries = async (store: RecordStore, entries: StoreEntry[]): Promise<unknown> =>
  store.setMany ? store.setMany(entries) : Promise.all(entries.map(({ key, value }) => store.set(key, value)))

/** Works through the items a group at a time. */
export async function inGroups<Item>(size: number, items: Item[], work: (group: Item[]) => Promise<unknown>) {
  for (let first = 0; first < items.length; first += size) await work(items.slice(first, first + size))
}
