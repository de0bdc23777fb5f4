import { expect, it } from 'vitest'
import { solutionOf } from '../testing/client.js'
import { MINUTE } from '../testing/clock.js'
import { startSite, SUDOKU } from '../testing/site.js'
import { onEachBackend, restore } from '../testing/storage.js'

onEachBackend((backend) => {
  it.each([1, 2])('carries on from a database of version %i', async (version) => {
    const site = await startSite(backend, {}, await restore(backend, `version-${version}.sql`))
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

    const seat = await bo.ask('resume', { games: ['sudoku'] })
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
    const invitation = { code: 'KM49TX', settings: SUDOKU }
    expect(await ann.refusal('open', invitation)).toBe(version > 1 ? 'room-not-found' : undefined)
    expect(await ann.refusal('create', SUDOKU)).toBeUndefined()
    expect(site.errors).toEqual([])
  })

  it('refuses a database from a later release', async () => {
    const storage = await restore(backend, 'version-1.sql')
    await storage.execute("update puzzle_settings set value = '99' where name = 'version'")
    await expect(startSite(backend, {}, storage)).rejects.toThrow(/schema version 99.*Upgrade the server/)
  })
})
