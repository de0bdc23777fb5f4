import type { Clock } from '../time/clock.js'

/** A Wednesday. */
export const START = Date.parse('2026-03-04T09:00:00Z')
export const MINUTE = 60_000
export const HOUR = 60 * MINUTE

/** One time for several instances, each with timers of its own that can be frozen. */
export function createTestTime() {
  let now = START
  const timers = new Set<{ at: number; task(): Promise<void>; owner: Clock }>()
  const frozen = new Set<Clock>()

  function createClock(): Clock {
    const clock: Clock = {
      now: () => now,
      after(delay, task) {
        const timer = { at: now + delay, task, owner: clock }
        timers.add(timer)
        return () => void timers.delete(timer)
      },
    }
    return clock
  }

  /** Jumps ahead, and waits for all that is due by then. */
  async function advance(time: number): Promise<void> {
    now += time
    for (;;) {
      const due = [...timers].find(({ at, owner }) => at <= now && !frozen.has(owner))
      if (!due) return
      timers.delete(due)
      await due.task()
    }
  }

  return {
    createClock,
    advance,
    frozen,
    now: () => now,
    /** Jumps ahead with no timer running, as if they had all been lost. */
    skip: (time: number) => void (now += time),
  }
}
