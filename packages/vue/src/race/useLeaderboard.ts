import type { Leaderboard } from '@puzzle-widgets/core/internal/race'
import { computed, shallowRef, watch } from 'vue'
import { usePresence } from '../browser/lifecycle.js'
import type { Race } from './useRace.js'

/** A burst of finishes is read once. */
const SETTLE_MS = 500
const RETRY_GAP_MS = 5000

/** The team's tables for one game, kept up to date while they are on show. */
export function useLeaderboard({ connection, room, canAsk, attempt }: Race, game: () => string) {
  const tables = shallowRef<Leaderboard>()
  const present = usePresence()
  const isOnShow = computed(() => canAsk.value && present.value && !room.view.value)
  let refreshIn: ((delay: number) => void) | undefined

  connection.on('scores', (change) => change.game === game() && refreshIn?.(SETTLE_MS))
  watch([game, canAsk], () => (tables.value = undefined))
  watch([game, isOnShow], ([shown, isNeeded], _, onCleanup) => {
    if (!isNeeded) return
    let timer: ReturnType<typeof setTimeout> | undefined
    let dueAt = Infinity
    const schedule = (delay: number) => {
      if (performance.now() + delay >= dueAt) return
      clearTimeout(timer)
      dueAt = performance.now() + delay
      timer = setTimeout(refresh, delay)
    }
    const refresh = () =>
      attempt(async () => {
        dueAt = Infinity
        const fresh = await connection.request('leaderboard', { game: shown }).catch((error: unknown) => {
          if (refreshIn === schedule) schedule(RETRY_GAP_MS)
          throw error
        })
        if (refreshIn !== schedule) return
        tables.value = fresh
        schedule(fresh.endsIn + SETTLE_MS)
      })
    refreshIn = schedule
    void refresh()
    onCleanup(() => {
      clearTimeout(timer)
      refreshIn = undefined
    })
  })
  return tables
}
