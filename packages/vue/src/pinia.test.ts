import { createMemoryStore } from '@puzzle-widgets/core'
import { createPinia } from 'pinia'
import { expect, it } from 'vitest'
import { createApp, effectScope } from 'vue'
import { PuzzleWidgets, useSlidingPuzzle } from './index.js'
import { usePuzzleRecords } from './pinia.js'
import { Backend } from './testing/backend.js'
import { freezeTime, runFor } from './testing/clock.js'
import { eventually } from './testing/mount.js'

function piniaWith(defaults) {
  const pinia = createPinia()
  createApp({}).use(pinia).use(PuzzleWidgets, defaults)
  return pinia
}

async function winOnce(options) {
  const scope = effectScope()
  const game = scope.run(() => useSlidingPuzzle({ puzzle: '1 2/0 3', ...options }))
  await eventually(() => expect(game.status.value).toBe('ready'))
  game.play(3)
  scope.stop()
}

it('follows the plugin’s user, live, and survives a reset without touching what is saved', async () => {
  const store = createMemoryStore()
  const pinia = piniaWith({ store, userId: 'ann' })
  const records = usePuzzleRecords(pinia)
  await records.reload()
  expect(records.results).toEqual([])

  await winOnce({ store, userId: 'ann' })
  await eventually(() => expect(records.results).toHaveLength(1))
  expect(records.statistics).toMatchObject([{ game: 'sliding', rows: 2, won: 1 }])

  records.configure({ userId: 'bo' })
  await records.reload()
  expect(records.results).toEqual([])

  const saved = await store.list('')
  records.$reset()
  await records.reload()
  expect(records.results).toHaveLength(1)
  expect(await store.list('')).toEqual(expect.arrayContaining(saved))
  records.$dispose()
})

it('reports a listing that is never answered, and recovers', async () => {
  freezeTime()
  const backend = new Backend()
  await winOnce({ store: backend.connect().store })
  await runFor(0)
  const pinia = piniaWith({ store: backend.connect().store })
  backend.fate = () => 'ignored'
  const records = usePuzzleRecords(pinia)
  await runFor(3300)
  expect([records.loading, records.error?.code]).toEqual([false, 'storage-failed'])

  backend.fate = () => 'done'
  await records.reload()
  expect([records.results.length, records.error]).toEqual([1, undefined])
  records.$dispose()
})
