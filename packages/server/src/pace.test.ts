import { setTimeout as sleep } from 'node:timers/promises'
import { expect, it, vi } from 'vitest'
import { createPace } from './pace.js'

vi.mock('node:timers/promises', async (real) => ({ ...(await real()), setTimeout: vi.fn(async () => {}) }))

it('lets others in between one player’s requests, and keeps that player’s in order', async () => {
  const pace = createPace(0)
  const order: string[] = []
  const work = (name: string) => async () => {
    order.push(name)
    if (name === 'a2') throw new Error('refused')
  }
  const flood = ['a1', 'a2', 'a3'].map((name) => pace.run('a', work(name)))
  setImmediate(() => pace.run('b', work('b')))
  await Promise.allSettled(flood)
  expect(order).toEqual(['a1', 'b', 'a2', 'a3'])
})

it.each([
  [1, 3000],
  [0.5, 750],
])('at a load of %d, rests only a player who is past their burst, for %d ms', async (load, rest) => {
  vi.mocked(sleep).mockClear()
  const now = vi.spyOn(performance, 'now').mockReturnValue(5000)
  const pace = createPace(100, () => load)
  pace.charge('a', 100)
  await pace.run('a', async () => pace.timed('a', () => now.mockReturnValue(5030)))
  pace.charge('b', 100)
  pace.prune()
  await pace.run('b', async () => {})
  expect(sleep).not.toHaveBeenCalled()
  await pace.run('a', async () => {})
  // The 30 ms of work have also counted as rest.
  expect(vi.mocked(sleep).mock.calls).toEqual([[expect.closeTo(rest - 30)]])
})
