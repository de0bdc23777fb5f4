import type { Session } from '@puzzle-widgets/core'
import { computed, reactive, ref, watch } from 'vue'
import { useIdle } from './useIdle.js'

const IDLE_PAUSE_SECONDS = 300

/** Runs a session's clock while its game may be played and its board can be seen, and pauses an idle game. */
export function useGameClock(
  session: () => Session<unknown, unknown> | undefined,
  mayRun: () => boolean,
  startsAtOnce: () => boolean,
  idlePause: () => number | undefined,
) {
  const paused = ref(false)
  /** Whether the player has a button to end a pause. A host's own interface need not offer one. */
  const canResume = ref(false)
  /** Whether each element that shows the board can be seen. A headless game may have none. */
  const views = reactive(new Map<object, boolean>())
  const running = computed(() => mayRun() && (views.size === 0 || [...views.values()].includes(true)))
  const isPlaying = () => session()?.status === 'playing' || (session()?.status === 'ready' && startsAtOnce())
  const ticking = computed(() => running.value && isPlaying())
  const idleSeconds = () => Number(idlePause() ?? (canResume.value ? IDLE_PAUSE_SECONDS : 0))
  /** Whether nobody asked for the pause. */
  const isIdlePause = ref(false)
  const idle = useIdle(idleSeconds, () => (paused.value = isIdlePause.value = true))
  const noteInput = () => idle.restart(ticking.value)
  /** The clock's last run: the date when it began, and `now` at its start and its stop. */
  let run = { since: 0, from: 0, until: 0 }

  function noteRun(isTicking: boolean): void {
    run = isTicking ? { since: Date.now(), from: idle.now(), until: Infinity } : { ...run, until: idle.now() }
  }

  const sync = { flush: 'sync' } as const
  watch([session, running], ([current, isRunning]) => current?.setPaused(!isRunning), sync)
  // A move is a sign of life, in whichever tab it was made.
  watch([ticking, idleSeconds, () => session()?.log.length], noteInput, sync)
  watch(ticking, noteRun, sync)
  watch(paused, (isPaused) => isPaused || (isIdlePause.value = false), sync)

  return {
    paused,
    isIdlePause,
    canResume,
    ticking,
    /** Whether the clock would run if the board could be seen. */
    wantsClock: computed(() => mayRun() && isPlaying()),
    views,
    noteInput,
    now: idle.now,
    /** How long the clock's last run went on after a date. */
    runSince: (date: number): number =>
      Math.floor(Math.max(0, Math.min(run.until, idle.now()) - run.from - Math.max(0, date - run.since))),
  }
}
