import { PuzzleError } from '@puzzle-widgets/core'
import { onScopeDispose } from 'vue'
import type { Reply, Request, Tasks } from './protocol.js'
import { startRunner, type Runner, type WorkerLoaders } from './runner.js'

export type RunTask<T extends Tasks> = <Name extends keyof T & string>(
  task: Name,
  input: Parameters<T[Name]>[0],
  signal: AbortSignal,
) => Promise<ReturnType<T[Name]>>

export interface Pool<T extends Tasks> {
  /** Makes the present effect scope one of its users. */
  join(): RunTask<T>
}

/** A search cannot be interrupted from outside, so cancelling it ends its worker. */
function sendUnlessAborted(runner: Runner, request: Request, signal: AbortSignal): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const abort = () => {
      runner.stop()
      reject(signal.reason)
    }
    if (signal.aborted) return abort()
    signal.addEventListener('abort', abort)
    runner
      .send(request)
      .then(resolve, reject)
      .finally(() => signal.removeEventListener('abort', abort))
  })
}

/** A batch leaves its workers idle between two tasks, and must find them warm. */
const SPARE_LIFE_MS = 1000

/**
 * One idle worker stays warm while the pool has users, so that its tables are built once. A request never
 * waits for another: a busy pool starts more workers, and ends them soon after the work.
 */
export function createPool<T extends Tasks>(loaders: WorkerLoaders<T>): Pool<T> {
  let users = 0
  let trimming: ReturnType<typeof setTimeout> | undefined
  const idle: Runner[] = []

  function trimTo(count: number): void {
    clearTimeout(trimming)
    for (const runner of idle.splice(count)) runner.stop()
  }

  function release(runner: Runner): void {
    if (users === 0) return runner.stop()
    clearTimeout(trimming)
    if (idle.push(runner) > 1) trimming = setTimeout(() => trimTo(1), SPARE_LIFE_MS)
  }

  const run: RunTask<T> = async (task, input, signal) => {
    const runner = idle.shift() ?? (await startRunner(loaders))
    const { result, error } = await sendUnlessAborted(runner, { task, input }, signal)
    release(runner)
    if (error) throw new PuzzleError(error.code ?? 'load-failed', error.message, error.details)
    return result as never
  }

  return {
    join() {
      users++
      onScopeDispose(() => --users === 0 && trimTo(0), true)
      return run
    },
  }
}
