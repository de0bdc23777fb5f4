import { computed, shallowRef, watch, type Ref } from 'vue'
import { usePresence } from '../browser/lifecycle.js'
import { contentKey } from '../game/options.js'
import type { Race } from './useRace.js'

/** A burst of changes is read once. */
const SETTLE_MS = 500
const RETRY_GAP_MS = 5000

/**
 * Something that the server works out for the day, kept up to date while the card is on show. It is read again
 * when the question changes, at the server's midnight, and on `refresh`. With no question, nothing is read.
 */
export function useLiveTable<Question, Table extends { endsIn: number }>(
  { connection, canAsk, attempt }: Race,
  question: () => Question | undefined,
  ask: (question: Question) => Promise<Table>,
) {
  const table: Ref<Table | undefined> = shallowRef()
  const present = usePresence()
  const key = computed(() => contentKey([question(), connection.user.value, connection.welcome.value?.you]))
  let refreshIn: ((delay: number) => void) | undefined

  watch(key, () => (table.value = undefined))
  watch(
    [key, () => canAsk.value && present.value],
    ([, isNeeded], _, onCleanup) => {
      const asked = question()
      if (!isNeeded || asked === undefined) return
      let timer: ReturnType<typeof setTimeout> | undefined
      let dueAt = Infinity
      const schedule = (delay: number) => {
        if (performance.now() + delay >= dueAt) return
        clearTimeout(timer)
        dueAt = performance.now() + delay
        timer = setTimeout(read, delay)
      }
      const read = () =>
        attempt(async () => {
          dueAt = Infinity
          const fresh = await ask(asked).catch((error: unknown) => {
            if (refreshIn === schedule) schedule(RETRY_GAP_MS)
            throw error
          })
          if (refreshIn !== schedule) return
          table.value = fresh
          schedule(fresh.endsIn + SETTLE_MS)
        })
      refreshIn = schedule
      void read()
      onCleanup(() => {
        clearTimeout(timer)
        refreshIn = undefined
      })
    },
    { immediate: true },
  )

  return { table, refresh: (delay = 0) => refreshIn?.(delay) }
}

/** The same for scores in one game, or without one in all. */
export function useLiveScores<Question extends { game?: string }, Table extends { endsIn: number }>(
  race: Race,
  question: () => Question | undefined,
  ask: (question: Question) => Promise<Table>,
) {
  const { table, refresh } = useLiveTable(race, question, ask)
  const hear = ({ game, spread = 0 }: { game: string; spread?: number }) =>
    game === (question()?.game ?? game) && refresh(SETTLE_MS + Math.random() * spread)
  race.connection.on('scores', hear)
  race.connection.on('attempt', ({ settings }) => hear(settings))
  return table
}
