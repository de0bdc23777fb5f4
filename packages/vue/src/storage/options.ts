import type { RecordStore } from '@puzzle-widgets/core'
import { invalidOption } from '@puzzle-widgets/core/internal'
import { browserStore } from './browser-store.js'

export interface StorageProps {
  /** Whose games and records these are. Changing it swaps them at once. */
  userId?: string | number
  /** Where they are kept. Defaults to IndexedDB; `false` keeps nothing. */
  store?: RecordStore | false
}

/** Whose saved game a slot holds, and which of their widgets'. */
export type SlotOwner = StorageProps & { saveKey?: string }

export const storeOf = ({ store }: StorageProps): RecordStore | undefined =>
  (store ?? browserStore) || undefined

export function checkStorageProps(options: StorageProps): void {
  const store = storeOf(options)
  if (store && [store.list, store.set, store.delete].some((method) => typeof method !== 'function')) {
    throw invalidOption('store', store, '{ list, set, delete }, false')
  }
  // Every object would turn into the same text, and different users would share their games.
  if (typeof options.userId === 'object') throw invalidOption('user-id', options.userId, 'string, number')
}

/** Stores that stand in for `false`, and last only as long as their card. */
export const temporaryStores = new WeakSet<RecordStore>()

export const keepsNothing = (store: StorageProps['store']): boolean =>
  store === false || (!!store && temporaryStores.has(store))
