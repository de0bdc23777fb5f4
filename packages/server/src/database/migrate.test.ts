import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { solutionOf } from '../testing/client.js'
import { MINUTE } from '../testing/clock.js'
import { startSite } from '../testing/site.js'
import { createStorage, onEachBackend, type Backend } from '../testing/storage.js'

async function restore(backend: Backend, fixture: string) {
  const storage = await createStorage(backend)
  const lines = readFileSync(new URL(`fixtures/${fixture}`, import.meta.url), 'utf8').split('\n')
  await storage.execute(
    lines.filter((line) => !line.endsWith(' only') || line.endsWith(`${backend} only`)).join('\n'),
  )
  return storage
}

onEachBackend((backend) => {
  it('carries on from a database of version 1', async () => {
    const site = await startSite(backend, {}, await restore(backend, 'version-1.sql'))
    await site.time.advance(3 * MINUTE)
    const [ann, bo] = [await site.user('Ann'), await site.user('Bo')]
    const board = await ann.ask('leaderboard', { game: 'sudoku' })
    const own = { id: board.you, name: 'Ann', rank: 1 }
    expect(board).toMatchObject({
      attempt: 'used',
      daily: [{ ...own, score: 90_000 }],
      week: [{ ...own, score: 1 }],
      allTime: [{ ...own, score: 1 }],
    })

    const seat = await bo.ask('resume', { game: 'sudoku' })
    const race = seat?.room.race
    if (!race) throw new Error('The race was lost.')
    const solution = solutionOf(race.puzzle)
    expect(seat).toMatchObject({
      log: solution.slice(0, 2),
      room: { players: [{ place: 1, elapsed: 20_000 }, {}] },
    })
    await bo.play(race, solution.slice(2), 2)
    expect(await bo.ask('finish', { race: race.id })).toEqual({ place: 2, elapsed: 84_000 })

    const { puzzle } = (await site.daily('Bo')).race
    expect(puzzle).toEqual((await ann.ask('daily', { game: 'sudoku' })).room.race?.puzzle)
    expect(site.errors).toEqual([])
  })

  it('refuses a database from a later release', async () => {
    const storage = await restore(backend, 'version-1.sql')
    await storage.execute("update puzzle_settings set value = '99' where name = 'version'")
    await expect(startSite(backend, {}, storage)).rejects.toThrow(/schema version 99.*Upgrade the server/)
  })
})
