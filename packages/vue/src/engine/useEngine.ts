import { PuzzleError } from '@puzzle-widgets/core'
import { onScopeDispose } from 'vue'
import type { Reply, Request, Tasks } from './protocol.js'
import { startRunner, type EngineSource, type Runner } from './runner.js'

export type Engine<T extends Tasks> = <Name extends keyof T & string>(
  task: Name,
  input: Parameters<T[Name]>[0],
  signal: AbortSignal,
) => Promise<ReturnType<T[Name]>>

/** One idle worker stays warm while anything uses its engine, so that its tables are built once. */
interface Pool {
  users: number
  idle?: Runner
}

const pools = new WeakMap<object, Pool>()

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

/** Calls tasks off the main thread. A job never waits for another: a busy engine starts a second worker. */
export function useEngine<T extends Tasks>(source: EngineSource<T>): Engine<T> {
  const pool = pools.get(source) ?? { users: 0 }
  pools.set(source, pool)
  pool.users++

  function takeIdle(): Runner | undefined {
    const { idle } = pool
    pool.idle = undefined
    return idle
  }

  onScopeDispose(() => {
    if (--pool.users === 0) takeIdle()?.stop()
  }, true)

  return async (task, input, signal) => {
    const runner = takeIdle() ?? (await startRunner(source))
    const { result, error } = await sendUnlessAborted(runner, { task, input }, signal)
    if (pool.idle || pool.users === 0) runner.stop()
    else pool.idle = runner
    if (error) throw new PuzzleError(error.code ?? 'load-failed', error.message, error.details)
    return result as never
  }
}
