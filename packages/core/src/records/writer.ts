import type { PuzzleError } from '../game/errors.js'
import { FORMAT_VERSION, storageError } from './format.js'
import type { RecordStore } from './store.js'

/** Stores an entry, and says whether that worked. It never rejects. */
export type Write = (key: string, fields: object) => Promise<boolean>

/**
 * Writes at once, without waiting for earlier writes, since the page may close at any moment. What the
 * store refuses is sent again after its next success, or by `flush`. `onOutcome` gets nothing when all
 * is stored.
 */
export function createWriter(store: RecordStore, onOutcome: (error?: PuzzleError) => void) {
  const refused = new Map<string, unknown>()

  async function send(key: string, value: unknown): Promise<boolean> {
    refused.delete(key)
    try {
      await store.set(key, value)
      return true
    } catch (cause) {
      refused.set(key, value)
      onOutcome(storageError(cause))
      return false
    }
  }

  async function flush(): Promise<void> {
    await Promise.all([...refused].map((entry) => send(...entry)))
    if (refused.size === 0) onOutcome()
  }

  const write: Write = async (key, fields) => {
    const isStored = await send(key, JSON.parse(JSON.stringify({ ...fields, version: FORMAT_VERSION })))
    if (isStored) await flush()
    return isStored
  }

  return { write, flush }
}
