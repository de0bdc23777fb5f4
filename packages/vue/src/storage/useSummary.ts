import type { GameResult } from '@puzzle-widgets/core'
import type { Summary } from '@puzzle-widgets/core/internal/records'
import { watchSummary } from '@puzzle-widgets/core/internal/saves'
import { shallowRef } from 'vue'
import { watchAccount } from './connect.js'
import type { StorageProps } from './options.js'

/** A user's bests and streaks, and their latest results, live. The summary is absent until it has been read. */
export function useSummary(options: () => StorageProps | undefined) {
  const summary = shallowRef<Summary>()
  const latest = shallowRef<GameResult[]>([])
  watchAccount(options, (account) => {
    summary.value = undefined
    latest.value = []
    return account && watchSummary(account, (...found) => ([summary.value, latest.value] = found))
  })
  return { summary, latest }
}
