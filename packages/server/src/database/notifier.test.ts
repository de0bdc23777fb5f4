import { expect, test } from 'vitest'
import { createNotifier } from './notifier.js'

test('what waits is sent together and in order, and a repeat is never in the same batch', async () => {
  const batches: string[][] = []
  const { notify, drained } = createNotifier(async (payloads) => {
    batches.push(payloads)
    if (payloads[0] === 'first') ['a', 'b', 'a', 'c'].forEach(notify)
  })
  await notify('first')
  await drained()
  expect(batches).toEqual([['first'], ['a', 'b'], ['a', 'c']])
})

test('a failed batch fails its own notifications and no later one', async () => {
  const { notify } = createNotifier(async ([payload]) => {
    if (payload === 'lost') throw new Error('away')
    return payload
  })
  await expect(notify('lost')).rejects.toThrow('away')
  await expect(notify('next')).resolves.toBe('next')
})
