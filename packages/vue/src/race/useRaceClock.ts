import { computed, ref, watch, type Ref } from 'vue'
import type { Room } from './useRoom.js'

/** How long the server may be late with a start or an end before it is asked. */
const PATIENCE_MS = 1500

/** The race clock, refreshed on each whole second while a race is on. It only shows: the server decides. */
export function useRaceClock({ view, clock }: Room, onOverdue: () => void): Readonly<Ref<number>> {
  const reading = ref(0)
  const race = computed(() => view.value?.race)
  const phase = computed(() => view.value?.phase)

  watch([race, phase], ([now], _, onCleanup) => {
    reading.value = clock()
    if (!now || phase.value === 'over') return
    const due = phase.value === 'countdown' ? 0 : now.deadline
    let timer: ReturnType<typeof setTimeout>
    const wait = () => (timer = setTimeout(tick, 1000 - (((reading.value % 1000) + 1000) % 1000)))
    const tick = () => {
      reading.value = clock()
      // The instance that held the timer may have stopped. Any other works the phase out when asked.
      if (reading.value > due + PATIENCE_MS) onOverdue()
      wait()
    }
    wait()
    onCleanup(() => clearTimeout(timer))
  })
  return reading
}
