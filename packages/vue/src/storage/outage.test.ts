import { createMemoryStore } from '@puzzle-widgets/core'
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest'
import { effectScope } from 'vue'
import { useSlidingPuzzle } from '../index.js'
import { freezeTime, runFor } from '../testing/clock.js'

beforeEach(() => freezeTime())

function flakyStore() {
  const store = createMemoryStore()
  const down = new Set()
  const guarded =
    (name) =>
    (...input) =>
      down.has(name) ? Promise.reject(new Error('503')) : store[name](...input)
  return { down, list: guarded('list'), set: guarded('set'), delete: guarded('delete') }
}

async function open(options) {
  const scope = effectScope()
  onTestFinished(() => scope.stop())
  const game = scope.run(() => useSlidingPuzzle(options))
  await runFor(0)
  return { ...game, close: () => scope.stop() }
}

it('warns while the saved game cannot be read, and brings it back when it can', async () => {
  const store = flakyStore()
  const options = { store, puzzle: '1 2 3/4 0 5/7 8 6' }
  const first = await open(options)
  first.play(4)
  first.close()

  store.down.add('list')
  // Another page, since this one remembers the game.
  const second = await open({ ...options, store: { ...store } })
  expect([second.status.value, second.error.value.code]).toEqual(['ready', 'storage-failed'])
  store.down.clear()
  await runFor(1000)
  expect([second.moves.value, second.error.value]).toEqual([1, undefined])
})

it('stores a win that was refused, with no further move', async () => {
  const store = flakyStore()
  const game = await open({ store, puzzle: '1 2/0 3' })
  store.down.add('set')
  game.play(3)
  await vi.advanceTimersByTimeAsync(2500)
  store.down.clear()
  await vi.advanceTimersByTimeAsync(1000)
  expect(await store.list('user:/results/')).toMatchObject([
    { value: { outcome: 'won', difficulty: 'custom' } },
  ])
  expect(game.error.value).toBeUndefined()
})
