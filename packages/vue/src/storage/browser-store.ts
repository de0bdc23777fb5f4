import type { RecordStore, StoreEntry } from '@puzzle-widgets/core'
import { commit, DATABASE, openTable, resultOf } from './database.js'

/** Reading in pages keeps each task on the main thread short. */
const PAGE_SIZE = 1000

type Listener = (keys: string[]) => void

const listeners = new Set<Listener>()
/** Open only while somebody listens. */
let channel: BroadcastChannel | undefined

const openChannel = () =>
  typeof BroadcastChannel === 'undefined' ? undefined : new BroadcastChannel(DATABASE)
const tellListeners = (keys: string[]) => listeners.forEach((listener) => listener(keys))

async function change(keys: string[], request: (table: IDBObjectStore, key: string) => void): Promise<void> {
  const table = await openTable('readwrite')
  for (const key of keys) request(table, key)
  await commit(table.transaction)
  tellListeners(keys)
  const sender = channel ?? openChannel()
  sender?.postMessage(keys)
  if (sender !== channel) sender?.close()
}

/** The default store: IndexedDB, with changes announced to every tab of the site. */
export const browserStore: RecordStore = {
  async list(prefix) {
    const table = await openTable()
    const entries: StoreEntry[] = []
    for (let from = prefix; ;) {
      const range = IDBKeyRange.bound(from, `${prefix}\uffff`, entries.length > 0)
      const page: StoreEntry[] = await resultOf(table.getAll(range, PAGE_SIZE))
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
