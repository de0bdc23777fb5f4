// What the records' buttons do, done from a page of its own.

import type { RecordStore } from '@puzzle-widgets/core'
import * as core from '@puzzle-widgets/core/internal/saves'

const elsewhere = (store: RecordStore, userId?: string) => core.accountOf({ ...store }, userId, true)

export const createBackup = (store: RecordStore, userId?: string) =>
  core.createBackup(elsewhere(store, userId))

export const restoreBackup = (store: RecordStore, userId: string | undefined, text: string) =>
  core.restoreBackup(elsewhere(store, userId), text)

export const clearResults = (store: RecordStore) => core.clearResults(elsewhere(store))
