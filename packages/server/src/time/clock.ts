/** All of the server's time comes from here, so that tests can drive it. */
export interface Clock {
  /** Milliseconds since 1970. Not monotonic time, since instances and restarts have to agree on it. */
  now(): number
  /** Returns a function that cancels the task. */
  after(delay: number, task: () => Promise<void>): () => void
}

export const systemClock: Clock = {
  now: () => Date.now(),
  after(delay, task) {
    const timer = setTimeout(task, Math.max(0, delay))
    return () => clearTimeout(timer)
  },
}
