import type { RecordStore, StoreEntry } from '@puzzle-widgets/core'
import { PATIENCE_MS } from '@puzzle-widgets/core/internal/saves'
import { promisifyRequest } from 'idb-keyval'

const DATABASE = 'puzzle-widgets'
const TABLE = 'entries'
/** Reading in pages keeps each task on the main thread short. */
const PAGE_SIZE = 1000

type Listener = (keys: string[]) => void

const listeners = new Set<Listener>()
let connection: Promise<IDBDatabase> | undefined
/** Open only while somebody listens. */
let channel: BroadcastChannel | undefined

const openChannel = () =>
  typeof BroadcastChannel === 'undefined' ? undefined : new BroadcastChannel(DATABASE)
const tellListeners = (keys: string[]) => listeners.forEach((listener) => listener(keys))

async function connect(onLost: () => void): Promise<IDBDatabase> {
  const request = indexedDB.open(DATABASE, 1)
  request.onupgradeneeded = () => request.result.createObjectStore(TABLE, { keyPath: 'key' })
  return Object.assign(await promisifyRequest(request), { onversionchange: onLost, onclose: onLost })
}

/**
 * A connection that fails, falls silent, or must give way to a delete or an upgrade is dropped, and the
 * next use opens another. On iOS one can die without any event.
 */
async function attempt<T>(work: (database: IDBDatabase) => Promise<T>): Promise<T> {
  const used = (connection ??= connect(drop))

  function drop(): void {
    if (connection === used) connection = undefined
    used.then((database) => database.close()).catch(() => {})
  }

  const patience = setTimeout(drop, PATIENCE_MS)
  try {
    return await work(await used)
  } catch (error) {
    drop()
    throw error
  } finally {
    clearTimeout(patience)
  }
}

/** A dead connection shows only when it is used, so a failure earns one more try on a new one. */
const withDatabase: typeof attempt = (work) => attempt(work).catch(() => attempt(work))

async function change(keys: string[], request: (table: IDBObjectStore) => void): Promise<void> {
  await withDatabase((database) => {
    const transaction = database.transaction(TABLE, 'readwrite')
    request(transaction.objectStore(TABLE))
    // Left to commit by itself, a transaction waits for this page, which may be closing.
    transaction.commit?.()
    // A failed request is heard here before the transaction knows its error, so wait for the abort.
    const done = promisifyRequest(transaction)
    transaction.onerror = null
    return done
  })
  tellListeners(keys)
  const sender = channel ?? openChannel()
  sender?.postMessage(keys)
  if (sender !== channel) sender?.close()
}

/** The default store: IndexedDB, with changes announced to every tab of the site. */
export const browserStore: RecordStore = {
  async list(prefix) {
    const entries: StoreEntry[] = []
    for (let from = prefix; ;) {
      const page: StoreEntry[] = await withDatabase((database) => {
        const range = IDBKeyRange.bound(from, `${prefix}\uffff`, entries.length > 0)
        const transaction = database.transaction(TABLE)
        const request = transaction.objectStore(TABLE).getAll(range, PAGE_SIZE)
        // Or a move would wait behind this read for a page that is closing, and be lost with it.
        transaction.commit?.()
        return promisifyRequest(request)
      })
      entries.push(...page)
      if (page.length < PAGE_SIZE) return entries
      from = page[PAGE_SIZE - 1].key
    }
  },

  set: (key, value) => change([key], (table) => table.put({ key, value })),

  setMany: (entries) =>
    change(
      entries.map(({ key }) => key),
      (table) => entries.forEach(({ key, value }) => table.put({ key, value })),
    ),

  delete: (keys) => change(keys, (table) => keys.forEach((key) => table.delete(key))),

  subscribe(listener) {
    listeners.add(listener)
    channel ??= openChannel()
    if (channel) channel.onmessage = ({ data }) => tellListeners(data)
    return () => {
      listeners.delete(listener)
      if (listeners.size > 0) return
      channel?.close()
      channel = undefined
    }
  },
}
