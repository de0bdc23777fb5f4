import { FORMAT_VERSION, under, type Entries } from '../records/format.js'
import { OVERVIEW, userPrefix } from './keys.js'
import { openOutbox } from './outbox.js'
import { inGroups, KEYS_A_REQUEST, listEntries, storageError, type RecordStore } from './store.js'
import { inTime } from './timers.js'
import { openView, type Change, type View } from './view.js'

/** For listings that may be large, such as a backup's. */
const LONG_PATIENCE_MS = 60_000
/** A store that loses entries this often in a row keeps nothing, and is not written to for ever. */
const MOST_REPAIRS = 3
/** So many saves are remembered after their card has left them, in case the store is down when it comes back. */
const REMEMBERED_SAVES = 12

/** How many of a user's cards are on the page, and whether another user's have come since. */
type Presence = { cards: number; isSignedOut: boolean }

export type Account = ReturnType<typeof createAccount>

function createAccount(store: RecordStore, prefix: string, isLocal: boolean, others: () => Presence[]) {
  const views = new Map<string, View>()
  const leftViews = new Map<string, View>()
  const viewsOf = (key: string) => [...views].flatMap(([part, view]) => (key.startsWith(part) ? [view] : []))
  const presence: Presence = { cards: 0, isSignedOut: false }
  const isSignedIn = () => isLocal || !presence.isSignedOut
  const deleting = new Set<string>()
  /** Whether this page has a change of the key that the store may not have yet. */
  const isUnstored = (key: string) => outbox.isUnstored(key) || deleting.has(key)
  const readViews = () => Promise.all([...views.values()].map((view) => view.read()))
  let unsubscribe: (() => void) | undefined
  /** The writes of lost entries that have not been looked for again yet. */
  const repairs: Promise<void>[] = []
  let repairing: Promise<unknown> | undefined

  async function list(part: string): Promise<Entries> {
    const found = await listEntries(store, prefix + part)
    return new Map(found.map(({ key, value }) => [key.slice(prefix.length), value]))
  }

  /**
   * A host's store files a request under whoever is signed in. A card on the page is the host's word for who
   * that is. Without one, the store has to show this user's entries first.
   */
  function maySend(): boolean | Promise<boolean> {
    if (isLocal || presence.cards > 0 || !isSignedIn()) return isSignedIn()
    const hasEntries = inTime(list(OVERVIEW)).then(({ size }) => size > 0 && isSignedIn())
    return hasEntries.catch(() => false)
  }

  const outbox = openOutbox(store, {
    prefix,
    maySend,
    onStored: (key) => viewsOf(key).forEach((view) => view.noteStored(key)),
    onFailureChange: () => views.forEach((view) => view.tell({ keys: [] })),
  })

  function put(key: string, fields: unknown, mayQueue?: boolean): Promise<void> {
    const value: unknown = JSON.parse(JSON.stringify({ ...(fields as object), version: FORMAT_VERSION }))
    for (const view of viewsOf(key)) view.put(key, value)
    return outbox.write(key, value, mayQueue)
  }

  function leave(part: string, view: View): void {
    views.delete(part)
    if (part.startsWith('saves/')) leftViews.set(part, view)
    for (const old of [...leftViews.keys()].slice(0, -REMEMBERED_SAVES)) leftViews.delete(old)
  }

  function onAnnounced(announced: string[]): void {
    for (const [part, view] of views) {
      const keys = announced.flatMap((key) =>
        key.startsWith(prefix + part) ? [key.slice(prefix.length)] : [],
      )
      if (!keys.every(isUnstored)) void view.read(keys)
    }
  }

  /** What lost one entry may have lost any, so every view is read again until nothing is missing. */
  async function finishRepairs(): Promise<void> {
    for (let round = 0; round < MOST_REPAIRS && repairs.length > 0; round++) {
      await Promise.all(repairs.splice(0))
      if (isSignedIn()) await readViews()
    }
    if (repairs.splice(0).length > 0)
      views.get(OVERVIEW)?.fail(storageError('it does not keep what it is given'))
  }

  return {
    prefix,
    presence,
    isLocal,
    /** Whether the store reports changes, so that views stay current by themselves. */
    isLive: !!store.subscribe,
    /** The slots that cards on this page have open. */
    openSlots: [] as string[],
    /** The marks of tries that this page has made. They count even while the store cannot be asked. */
    ownTries: new Set<string>(),
    isSignedIn,
    outbox,
    readViews,

    /** Says that a card of this user is on the page, until the function that it gives is called. */
    attend(): () => void {
      for (const other of others()) other.isSignedOut = true
      Object.assign(presence, { cards: presence.cards + 1, isSignedOut: false })
      outbox.flush()
      return () => {
        if (--presence.cards === 0 && others().some(({ cards }) => cards > 0)) presence.isSignedOut = true
      }
    },

    /** Everybody on the page who watches a prefix shares one view of it. */
    watch(part: string, listener: (change: Change) => void): [view: View, stop: () => void] {
      const view =
        views.get(part) ?? leftViews.get(part) ?? openView(part, { list, isUnstored, mayRetry: isSignedIn })
      if (!views.has(part) || view.error) void view.read()
      if (!views.has(part))
        under(new Map(outbox.unstored()), part).forEach((value, key) => view.put(key, value))
      views.set(part, view)
      leftViews.delete(part)
      view.listeners.add(listener)
      unsubscribe ??= store.subscribe?.(onAnnounced)

      function stop(): void {
        if (view.listeners.delete(listener) && view.listeners.size === 0) leave(part, view)
        if (views.size > 0) return
        unsubscribe?.()
        unsubscribe = undefined
      }
      return [view, stop]
    },

    /** The overview, if somebody on the page watches it. */
    overview: (): Entries => views.get(OVERVIEW)?.entries ?? new Map(),

    /** Lists a prefix once. */
    async read(part: string): Promise<Entries> {
      const before = outbox.unstored()
      // Writes that have just been made leave first, since the page may be about to close.
      await Promise.resolve()
      const found = await inTime(list(part), LONG_PATIENCE_MS)
      return under(new Map([...found, ...before, ...outbox.unstored()]), part)
    },

    /** Every view has the entry at once. Resolves once the store has it too, and never rejects. */
    write(key: string, fields: unknown): Promise<void> {
      // Cards of two users may stand side by side, and a card that is being used is signed in.
      if (presence.cards > 0) presence.isSignedOut = false
      return put(key, fields)
    },

    /** For a restore's many entries. They may take their time, and say nothing of who is signed in. */
    writeInBulk: (key: string, fields: unknown) => put(key, fields, true),

    /** Writes again what a view has lost. */
    repair(lost: Entries): void {
      lost.forEach((value, key) => repairs.push(put(key, value)))
      if (lost.size > 0) repairing ??= finishRepairs().then(() => (repairing = undefined))
    },

    /** Deletes in the order given. It is not tried again, since a later listing finds whatever is left. */
    async remove(keys: string[]): Promise<void> {
      for (const key of keys) deleting.add(key)
      for (const key of keys) for (const view of viewsOf(key)) view.put(key)
      await inGroups(KEYS_A_REQUEST, keys, async (group) => {
        if (!(await maySend())) throw storageError('another user is signed in')
        await inTime(store.delete(group.map((key) => prefix + key)))
      }).finally(() => keys.forEach((key) => deleting.delete(key)))
    },

    /** Sends what is waiting, and looks for changes made elsewhere. The overview tells of all of them. */
    refresh(): void {
      outbox.flush()
      for (const [part, view] of isSignedIn() ? views : [])
        if ((part === OVERVIEW || view.error) && !view.isReading) void view.read()
    },
  }
}

const stores = new WeakMap<RecordStore, Map<string, Account>>()

/**
 * All that a page reads and writes for one user of one store. It outlives the cards, and so do unsent writes.
 * A local store is the browser's own, which has no sessions and whose requests are free.
 */
export function accountOf(store: RecordStore, userId?: string | number, isLocal = false): Account {
  const accounts = stores.get(store) ?? new Map<string, Account>()
  const prefix = userPrefix(userId)
  const others = (): Presence[] =>
    [...accounts].flatMap(([key, { presence }]) => (key === prefix ? [] : presence))
  const account = accounts.get(prefix) ?? createAccount(store, prefix, isLocal, others)
  stores.set(store, accounts.set(prefix, account))
  return account
}
