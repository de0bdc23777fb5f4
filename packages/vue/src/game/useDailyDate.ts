import { addDays, checkDate, invalidOption, localDate } from '@puzzle-widgets/core/internal'
import { parseRestDays } from '@puzzle-widgets/core/internal/records'
import { computed } from 'vue'
import { useToday } from '../browser/useToday.js'
import { hasOwnDaily, type PuzzleProps } from './address.js'
import { contentKey } from './options.js'

/** Today, and the date of the host's `daily`. That one follows today, unless the host has fixed it. */
export function useDailyDate(options: () => PuzzleProps, isNeeded: () => boolean) {
  const today = useToday(isNeeded)
  const ownPuzzle = computed(() => hasOwnDaily(options()) && contentKey(options().puzzle))
  /** The host's puzzle stays that of the day on which it came, so it cannot be won again after midnight. */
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
    if (checkDate('daily', daily) > last) throw invalidOption('daily', daily, `≤ ${last}`)
  }

  return { today, fixedDate, validate }
}
