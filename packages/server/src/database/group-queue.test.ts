import { expect, it } from 'vitest'
import { createGroupQueue } from './group-queue.js'

it('gathers what arrives during a commit, with retries first', async () => {
  const groups: string[][] = []
  const queue = createGroupQueue<string>(async (group) => {
    groups.push(group)
    if (groups.length > 1) return []
    for (const write of 'bc') queue.add(write)
    return group
  })
  queue.add('a')
  await expect.poll(() => groups, { timeout: 100_000 }).toEqual([['a'], ['a', 'b', 'c']])
})

it('splits a crowd into groups of 500', async () => {
  const sizes: number[] = []
  const queue = createGroupQueue(async ({ length }) => (sizes.push(length), []))
  for (let write = 0; write < 1100; write++) queue.add(write)
  await expect.poll(() => sizes, { timeout: 100_000 }).toEqual([500, 500, 100])
})
