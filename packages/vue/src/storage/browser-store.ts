import type { RecordStore, StoreEntry } from '@puzzle-widgets/core'
import { openDB, type IDBPDatabase, type IDBPObjectStore } from 'idb'

const DATABASE = 'puzzle-widgets'
const TABLE = 'entries'
/** Reading in pages keeps each task on the main thread short. */
const PAGE_SIZE = 1000

type Listener = (keys: string[]) => void

const listeners = new Set<Listener>()
let connection: Promise<IDBPDatabase> | undefined
/** Open only while somebody listens. */
let channel: BroadcastChannel | undefined

const openChannel = () =>
  typeof BroadcastChannel === 'undefined' ? undefined : new BroadcastChannel(DATABASE)
const tellListeners = (keys: string[]) => listeners.forEach((listener) => listener(keys))

/** A connection that fails, or that must give way to a delete or an upgrade, is opened again on next use. */
async function connect(): Promise<IDBPDatabase> {
  const forget = () => void (connection = undefined)
  try {
    return await (connection ??= openDB(DATABASE, 1, {
      upgrade: (database) => void database.createObjectStore(TABLE, { keyPath: 'key' }),
      blocking(_from, _to, event) {
        ;(event.target as IDBDatabase).close()
        forget()
      },
      terminated: forget,
    }))
  } catch (error) {
    forget()
    throw error
  }
}

async function change(
  keys: string[],
  request: (table: IDBPObjectStore<unknown, [string], string, 'readwrite'>, key: string) => Promise<unknown>,
): Promise<void> {
  const transaction = (await connect()).transaction<string, 'readwrite'>(TABLE, 'readwrite')
  const done = Promise.all([transaction.done, ...keys.map(async (key) => request(transaction.store, key))])
  // Left to commit by itself, a transaction waits for this page, which may be closing.
  transaction.commit?.()
  await done
  tellListeners(keys)
  const sender = channel ?? openChannel()
  sender?.postMessage(keys)
  if (sender !== channel) sender?.close()
}

/** The default store: IndexedDB, with changes announced to every tab of the site. */
export const browserStore: RecordStore = {
  async list(prefix) {
    const database = await connect()
    const entries: StoreEntry[] = []
    for (let from = prefix; ;) {
      const range = IDBKeyRange.bound(from, `${prefix}\uffff`, entries.length > 0)
      const page: StoreEntry[] = await database.getAll(TABLE, range, PAGE_SIZE)
      entries.push(...page)
      if (page.length < PAGE_SIZE) return entries
      from = page[PAGE_SIZE - 1].key
    }
  },

  set: (key, value) => change([key], (table) => table.put({ key, value })),

  delete: (keys) => change(keys, (table, key) => table.delete(key)),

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
