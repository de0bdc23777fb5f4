import type { GameResult, PuzzleError, StoreEntry } from '@puzzle-widgets/core'
import { readResults, resultsPrefix, storageError, unreadableError } from '@puzzle-widgets/core/internal'
import { ref, shallowRef, watch } from 'vue'
import { storeOf, type StorageProps } from '../storage/options.js'

/** Past this many changed keys, one listing of everything is cheaper than one for each. */
const MOST_SINGLE_READS = 20

/** A user's results, live. Nothing is read until `isWanted`. */
export function useResults(options: () => StorageProps, isWanted: () => boolean = () => true) {
  const results = shallowRef<GameResult[]>([])
  const loading = ref(true)
  const error = shallowRef<PuzzleError>()
  let readAll = async () => {}

  watch(
    [() => storeOf(options()), () => resultsPrefix(options().userId), isWanted],
    ([store, prefix, wanted], _, onCleanup) => {
      results.value = []
      error.value = undefined
      loading.value = !!store
      readAll = async () => {}
      if (!store || !wanted) return

      const entries = new Map<string, StoreEntry>()
      const stale = new Set<string>()
      let isOpen = true
      let queue = Promise.resolve()

      const readStale = async () => {
        if (stale.size === 0 || !isOpen) return
        const keys = stale.has(prefix) || stale.size > MOST_SINGLE_READS ? [prefix] : [...stale]
        stale.clear()
        const found = await Promise.all(keys.map((key) => store.list(key)))
        if (!isOpen) return
        if (keys[0] === prefix) entries.clear()
        for (const key of keys) entries.delete(key)
        for (const entry of found.flat()) entries.set(entry.key, entry)
        const read = readResults(entries.values())
        results.value = read.results
        if (read.unreadable.length === error.value?.details.count) return
        error.value = read.unreadable.length > 0 ? unreadableError(read.unreadable) : undefined
      }

      // One read at a time, so that an older answer never lands on a newer one.
      function refresh(keys: string[]): Promise<void> {
        for (const key of keys) if (key.startsWith(prefix)) stale.add(key)
        return (queue = queue
          .then(readStale)
          .catch((cause) => void (isOpen && (error.value = storageError(cause))))
          .then(() => void (isOpen && (loading.value = false))))
      }

      const unsubscribe = store.subscribe?.(refresh)
      readAll = () => refresh([prefix])
      void readAll()
      onCleanup(() => {
        isOpen = false
        unsubscribe?.()
      })
    },
    { immediate: true },
  )

  return { results, loading, error, reload: () => readAll() }
}
