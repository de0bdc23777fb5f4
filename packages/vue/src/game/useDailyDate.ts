import { addDays, checkDate, invalidOption, localDate } from '@puzzle-widgets/core/internal'
import { parseRestDays } from '@puzzle-widgets/core/internal/records'
import { computed, ref } from 'vue'
import { whenMounted } from '../browser/lifecycle.js'
import { useToday } from '../browser/useToday.js'
import { hasOwnDaily, type PuzzleProps } from './address.js'
import { contentKey } from './options.js'

/** Today, and the date of the host's `daily`. That one follows today, unless the host has fixed it. */
export function useDailyDate(options: () => PuzzleProps, isNeeded: () => boolean) {
  const today = useToday(isNeeded)
  /** A server may be on another day than the player, so it compares no date with today. */
  const knowsToday = ref(false)
  whenMounted(() => (knowsToday.value = true))
  const ownPuzzle = computed(() => hasOwnDaily(options()) && contentKey(options().puzzle))
  /** The host's puzzle stays that of the day on which it came. Midnight alone does not make it a new one. */
  const givenOn = computed(() => (ownPuzzle.value ? localDate(Date.now()) : undefined))
  const fixedDate = computed(() => {
    const { daily } = options()
    return daily && typeof daily === 'string' ? daily : givenOn.value
  })

  function validate(): void {
    const { daily, restDays } = options()
    parseRestDays(restDays)(today.value)
    if (!daily || daily === true) return
    // A backend's day may begin before the player's.
    const last = addDays(today.value, hasOwnDaily(options()) ? 1 : 0)
    if (checkDate('daily', daily) > last && knowsToday.value) throw invalidOption('daily', daily, `≤ ${last}`)
  }

  const isToday = computed(() => !fixedDate.value || (knowsToday.value && fixedDate.value === today.value))

  return { today, fixedDate, isToday, validate }
}
