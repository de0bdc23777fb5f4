import type { RecordStore } from '@puzzle-widgets/core'
import { isPreferences, uniqueId, type Write } from '@puzzle-widgets/core/internal'
import { watch } from 'vue'

export type Preferences = Record<string, string | boolean>

/** Keeps a reactive object in a store. `load` gives its key on first finding it unreadable. */
export function keepPreferences(store: RecordStore, key: string, values: Preferences, write: Write) {
  let known = JSON.stringify(values)
  let unreadable: { value: unknown } | undefined
  let isOpen = true

  async function load(): Promise<string[]> {
    const before = JSON.stringify(values)
    const entry = (await store.list(key)).find((found) => found.key === key)
    // What the user changed during the read is newer than what it found.
    if (!entry || !isOpen || before !== JSON.stringify(values)) return []
    if (!isPreferences(entry.value)) {
      const news = unreadable ? [] : [key]
      unreadable = entry
      return news
    }
    const stored = (entry.value as { values: Preferences }).values
    for (const name in values) if (typeof stored[name] === typeof values[name]) values[name] = stored[name]
    known = JSON.stringify(values)
    return []
  }

  const stopWatching = watch(values, () => {
    if (JSON.stringify(values) === known) return
    known = JSON.stringify(values)
    // The write below reports a failing store.
    if (unreadable) store.set(`${key}/kept-${uniqueId()}`, unreadable.value).catch(() => {})
    unreadable = undefined
    void write(key, { values })
  })

  return {
    key,
    load,
    close(): void {
      isOpen = false
      stopWatching()
    },
  }
}
