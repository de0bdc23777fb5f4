import { createMemoryStore } from '@puzzle-widgets/core'
import { createPinia } from 'pinia'
import { expect, it, vi } from 'vitest'
import { createApp, effectScope, markRaw, ref } from 'vue'
import { PuzzleWidgets, useSlidingPuzzle } from './index.js'
import { usePuzzleRecords } from './pinia.js'
import { Backend } from './testing/backend.js'
import { freezeTime, runFor } from './testing/clock.js'
import { Host } from './testing/host.js'
import { LAMPS } from './testing/lamps/index.js'
import './testing/matchers.js'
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

it('counts the streaks of the plugin’s games, and reports a wrong list', async () => {
  vi.stubEnv('TZ', 'UTC')
  freezeTime()
  const host = new Host()
  host.defaults.games = [LAMPS.entry]
  const card = await host.sudoku({
    is: 'PuzzleGame',
    game: 'lamps',
    daily: true,
    puzzle: LAMPS.driver.puzzle,
  })
  for (const move of LAMPS.driver.moves) await move(card)
  await card.expectState('won')
  host.close()

  const defaults = ref({ store: markRaw(host.store), games: [LAMPS.entry] })
  const records = usePuzzleRecords(piniaWith(defaults))
  await records.reload()
  expect(records.dailyStreaks).toMatchObject({ lamps: { current: 1 }, sudoku: { current: 0 } })
  expect(records.dailyStreak.current).toBe(1)

  defaults.value.games.push(LAMPS.entry)
  expect(records.error?.message).toContain('each game once')
  expect(records.dailyStreaks.sudoku.current).toBe(0)
  records.$dispose()
})
