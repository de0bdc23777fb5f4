import { setTimeout as sleep } from 'node:timers/promises'
import type { Seat } from '@puzzle-widgets/core/internal/race'
import { expect, it } from 'vitest'
import { checkOptions } from '../options.js'
import { solutionOf, type Client } from '../testing/client.js'
import { MINUTE } from '../testing/clock.js'
import { PATIENT, startSite, SUDOKU } from '../testing/site.js'
import { onEachBackend, POSTGRES_URL, restore } from '../testing/storage.js'
import { openDatabase } from './open.js'

onEachBackend((backend) => {
  it.each([1, 2, 3])('carries on from a database of version %i', async (version) => {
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

    const { results } = (await (await site.caller('Boss', { admin: true }))('GET', 'admin/results?user=Ann'))
      .json
    expect(results).toMatchObject([
      { kind: 'daily', name: 'Ann', elapsed: 90_000 },
      { kind: 'race', place: 1 },
    ])
    expect((await ann.ask('standings', { period: 'week' })).people).toMatchObject([{ ...own, score: 100 }])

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

  it('keeps the organisations, struck results and saves of version 3', async () => {
    const site = await startSite(backend, {}, await restore(backend, 'version-3.sql'))
    const claims = { org: 'acme', team: 'red', admin: true }
    const { people, teams } = await (await site.user('Cy', claims)).ask('standings', { period: 'daily' })
    expect([people, teams]).toMatchObject([[{ name: 'Cy' }], [{ name: 'red' }]])
    const cy = await site.caller('Cy', claims)
    expect((await cy('GET', 'admin/results')).json.results).toMatchObject([
      { user: 'Di', struck: true },
      { user: 'Cy' },
    ])
    expect((await cy('POST', 'store/list', { prefix: 'user:Cy/' })).json).toEqual([
      { key: 'user:Cy/preferences/player/name', value: { version: 1, values: { name: '张三' } } },
    ])
  })

  it('carries on with the attempts and the race of the games that came with version 3', async () => {
    const site = await startSite(backend, {}, await restore(backend, 'version-3.sql'))
    await site.time.advance(MINUTE)
    async function playOn(player: Client, game: string, { room, log }: Seat, played: number) {
      if (!room.race) throw new Error(`The race of ${game} was lost.`)
      expect(log).toHaveLength(played)
      // The stored moves begin the solution, so the server accepts the rest only if it has replayed them.
      await player.play(room.race, solutionOf(room.race.puzzle, game).slice(played), played)
      return player.ask('finish', { race: room.race.id })
    }

    const ed = await site.user('Ed', { team: 'green' })
    for (const [index, game] of ['stars', 'balance', 'path', 'rectangles'].entries()) {
      const ending = await playOn(ed, game, await ed.ask('daily', { game }), 1)
      expect(ending, game).toMatchObject({ place: 1, elapsed: MINUTE - index * 1000 })
    }
    const fay = await site.user('Fay', { team: 'green' })
    const seat = await fay.ask('join', { code: '4X7MET' })
    expect(seat.room.players).toMatchObject([{ name: 'Fay', progress: 40 }, { name: 'Gus' }])
    expect(await playOn(fay, 'stars', seat, 2)).toEqual({ place: 1, elapsed: 53_000 })
    expect(site.errors).toEqual([])
  })

  it('refuses a database from a later release', async () => {
    const storage = await restore(backend, 'version-1.sql')
    await storage.execute("update puzzle_settings set value = '99' where name = 'version'")
    await expect(startSite(backend, {}, storage)).rejects.toThrow(/schema version 99.*Upgrade the server/)
  })
})

it.skipIf(!POSTGRES_URL)('gives a migration longer than any other statement', async () => {
  const storage = await restore('PostgreSQL', 'version-2.sql')
  await storage.execute('begin; lock table puzzle_results')
  const opening = openDatabase(checkOptions({ guests: true, ...storage.options }), {
    ...PATIENT,
    statement: 1000,
  })
  await sleep(1500)
  await storage.execute('commit')
  const { database } = await opening
  expect(await database.queries.selectFrom('puzzle_results').select('league').execute()).toHaveLength(2)
  await database.close()
})
