import { expect, it } from 'vitest'
import { createMoveQueue, type Play } from './move-queue.js'

const playBy = (id: string) => ({ visitor: { player: { id } } }) as Play

it('gathers what arrives during a commit, with retries first', async () => {
  const groups: string[][] = []
  const queue = createMoveQueue(async (group) => {
    groups.push(group.map(({ visitor }) => visitor.player.id))
    if (groups.length > 1) return []
    for (const play of [playBy('b'), playBy('c')]) queue.add(play)
    return group
  })
  queue.add(playBy('a'))
  await expect.poll(() => groups, { timeout: 100_000 }).toEqual([['a'], ['a', 'b', 'c']])
})

it('splits a crowd into groups of 500', async () => {
  const sizes: number[] = []
  const queue = createMoveQueue(async ({ length }) => (sizes.push(length), []))
  for (let player = 0; player < 1100; player++) queue.add(playBy(`${player}`))
  await expect.poll(() => sizes, { timeout: 100_000 }).toEqual([500, 500, 100])
})
