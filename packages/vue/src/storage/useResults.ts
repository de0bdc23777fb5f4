import type { GameResult, PuzzleError } from '@puzzle-widgets/core'
import { clearResults, storageError, watchResults, type Account } from '@puzzle-widgets/core/internal/saves'
import { computed, shallowRef } from 'vue'
import { connect, findAccount, watchAccount } from './connect.js'
import { loadBackups } from './load-backups.js'
import { storeOf, type StorageProps } from './options.js'

export type RecordActions = ReturnType<typeof useResults>['actions']

/** All of a user's results, live. Nothing is read until `isWanted`. The actions reject with a `PuzzleError`. */
export function useResults(options: () => StorageProps, isWanted: () => boolean, isCard = true) {
  const results = shallowRef<GameResult[]>()
  const error = shallowRef<PuzzleError>()
  let reload: (() => Promise<void>) | undefined

  watchAccount(
    () => (isWanted() ? options() : undefined),
    (account) => {
      results.value = error.value = undefined
      const watched =
        account &&
        watchResults(account, (found, failure) => {
          results.value = found
          // The same error is not reported twice.
          if (failure?.message !== error.value?.message) error.value = failure
        })
      reload = watched?.reload
      return watched?.stop
    },
    isCard,
  )

  async function withAccount<T>(work: (account: Account) => Promise<T>): Promise<T> {
    const account = findAccount(options())
    if (!account) throw storageError('`store` is false')
    return work(account).finally(connect(account))
  }

  return {
    results: computed(() => results.value ?? []),
    loading: computed(() => !!storeOf(options()) && !results.value && !error.value),
    error: computed(() => error.value),
    reload: async () => reload?.(),
    actions: {
      backup: () => withAccount(async (account) => (await loadBackups()).createBackup(account)),
      restore: (text: string, onProgress?: (share: number) => void) =>
        withAccount(async (account) => (await loadBackups()).restoreBackup(account, text, onProgress)),
      clear: (game?: GameResult['game']) => withAccount((account) => clearResults(account, game)),
    },
  }
}
