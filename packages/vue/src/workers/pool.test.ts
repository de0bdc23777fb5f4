import { expect, test, vi } from 'vitest'
import { effectScope } from 'vue'
import { freezeTime, runFor } from '../testing/clock.js'
import { createPool } from './pool.js'

/** A pool whose workers answer at once. */
function openPool() {
  const workers = []
  class Inline {
    isAlive = true
    constructor() {
      workers.push(this)
      this.postMessage()
    }
    postMessage = () => queueMicrotask(() => this.onmessage({ data: {} }))
    terminate = () => (this.isAlive = false)
  }
  freezeTime()
  vi.stubGlobal('Worker', Inline)
  const scope = effectScope()
  const run = scope.run(createPool({ workers: [async () => ({ default: Inline })] }).join)
  return {
    scope,
    runThree: () => Promise.all([1, 2, 3].map((input) => run('task', input, new AbortController().signal))),
    alive: () => workers.map(({ isAlive }) => isAlive),
  }
}

test('a batch that pauses between tasks keeps its workers, and one outlasts it', async () => {
  const { runThree, alive } = openPool()
  for (let round = 0; round < 30; round++) {
    await runThree()
    await runFor(100)
  }
  expect(alive()).toEqual([true, true, true])
  await runFor(60_000)
  expect(alive()).toEqual([true, false, false])
})

test('no worker or timer outlasts the last user', async () => {
  const { scope, runThree, alive } = openPool()
  await runThree()
  scope.stop()
  expect([alive(), vi.getTimerCount()]).toEqual([[false, false, false], 0])
})
