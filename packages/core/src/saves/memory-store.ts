import type { RecordStore } from './store.js'

/** A store that lasts as long as the program. */
export function createMemoryStore(): RecordStore {
  // Kept as text, so that no caller can change an entry through a shared object.
  const entries = new Map<string, string>()
  const listeners = new Set<(keys: string[]) => void>()
  const announce = (keys: string[]) => listeners.forEach((listener) => listener(keys))
  return {
    async list(prefix) {
      return [...entries].flatMap(([key, json]) =>
        key.startsWith(prefix) ? [{ key, value: JSON.parse(json) }] : [],
      )
    },
    async set(key, value) {
      entries.set(key, JSON.stringify(value))
      announce([key])
    },
    async delete(keys) {
      for (const key of keys) entries.delete(key)
      announce(keys)
    },
    subscribe(listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
  }
}
