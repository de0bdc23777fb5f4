import { localDate } from '@puzzle-widgets/core/internal'
import { ref, watchEffect, type Ref } from 'vue'

/** Timers stand still while a computer sleeps, and no event need tell of its waking or of a new time zone. */
const LONGEST_WAIT_MS = 60_000
const SIGNS_OF_WAKING = ['focus', 'pageshow', 'visibilitychange', 'pointerdown', 'keydown']

/** The local date, which turns over at midnight or when the page wakes, for as long as it is needed. */
export function useToday(isNeeded: () => boolean): Readonly<Ref<string>> {
  const today = ref(localDate(Date.now()))
  watchEffect((onCleanup) => {
    if (!isNeeded() || !globalThis.document) return
    const listening = new AbortController()
    let timer: ReturnType<typeof setTimeout> | undefined
    const update = () => {
      today.value = localDate(Date.now())
      clearTimeout(timer)
      timer = setTimeout(update, Math.min(new Date().setHours(24, 0, 0, 0) - Date.now(), LONGEST_WAIT_MS))
    }
    for (const type of SIGNS_OF_WAKING)
      window.addEventListener(type, update, { capture: true, signal: listening.signal })
    update()
    onCleanup(() => (clearTimeout(timer), listening.abort()))
  })
  return today
}
