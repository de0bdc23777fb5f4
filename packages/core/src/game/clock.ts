interface Clock {
  /** The whole milliseconds for which the clock has run. */
  elapsed(): number
  setRunning(running: boolean): void
  /** Moves the clock on to `time`, if it is not there yet. */
  catchUp(time: number): void
}

/** A stopwatch over a monotonic time source, so that neither late ticks nor the system time matter. */
export function createClock(now: () => number): Clock {
  let banked = 0
  let since: number | undefined
  const exact = () => banked + (since === undefined ? 0 : now() - since)
  return {
    elapsed: () => Math.floor(exact()),
    setRunning(running) {
      if (running === (since !== undefined)) return
      banked = exact()
      since = running ? now() : undefined
    },
    catchUp(time) {
      banked += Math.max(0, time - exact())
    },
  }
}
