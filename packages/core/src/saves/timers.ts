import { storageError } from './store.js'

// Core is typed without the DOM and Node, and both have these.
declare function setTimeout(callback: () => void, delay: number): { unref?(): void }
declare function clearTimeout(timer: unknown): void

/** A store that has not answered by now is treated as failing. */
export const PATIENCE_MS = 3000

/** Gives a function that cancels the call. */
export function after(delay: number, callback: () => void): () => void {
  const timer = setTimeout(callback, delay)
  // It may outlive its card, and must not keep a host's tests in Node from ending.
  timer.unref?.()
  return () => clearTimeout(timer)
}

/** Rejects with a `PuzzleError` if the request fails, or is not answered in time. */
export function inTime<T>(request: Promise<T>, limit = PATIENCE_MS): Promise<T> {
  return new Promise((resolve, reject) => {
    const cancel = after(limit, () => reject(storageError('it did not answer')))
    void request.then(resolve, (cause) => reject(storageError(cause))).finally(cancel)
  })
}

/** Gives a function to tell of each failure and success. Failures bring a `retry` after 1, 2, 4 … 32 seconds. */
export function backOff(retry: () => void) {
  let failures = 0
  let cancel: (() => void) | undefined
  return (hasFailed: boolean): void => {
    if (hasFailed && cancel) return
    cancel?.()
    failures = hasFailed ? failures + 1 : 0
    cancel = hasFailed
      ? after(500 * 2 ** Math.min(failures, 6), () => ((cancel = undefined), retry()))
      : undefined
  }
}
