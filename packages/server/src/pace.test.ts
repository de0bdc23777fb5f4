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

it('makes only a player who is past their burst rest, for ten times the excess', async () => {
  vi.spyOn(performance, 'now').mockReturnValue(5000)
  const pace = createPace(10)
  pace.charge('a', 100)
  await pace.run('a', async () => pace.charge('a', 30))
  pace.prune()
  await pace.run('b', async () => {})
  expect(sleep).not.toHaveBeenCalled()
  await pace.run('a', async () => {})
  expect(sleep).toHaveBeenCalledExactlyOnceWith(300)
})
