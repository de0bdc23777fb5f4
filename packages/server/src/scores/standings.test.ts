import { sudokuGame } from '@puzzle-widgets/core'
import { dayNumberOf, GAMES } from '@puzzle-widgets/core/internal'
import { readDayList } from '@puzzle-widgets/core/internal/records'
import { expect, it } from 'vitest'
import { HOUR, MINUTE } from '../testing/clock.js'
import { startSite, SUDOKU } from '../testing/site.js'
import { onEachBackend } from '../testing/storage.js'

const RED = { org: 'acme', team: 'red' }
const BLUE = { org: 'acme', team: 'blue' }
const lines = (rows) =>
  rows.map(({ rank, name, team, players, score }) =>
    [rank, name, team ?? players, score].filter(Boolean).join(' '),
  )

onEachBackend((backend) => {
  it('gives an organisation’s teams the same puzzles in every game, and nobody else', async () => {
    const site = await startSite(backend)
    const puzzleOf = async (claims, game) => {
      const player = await site.user('Ann', claims)
      return (await player.ask('daily', { game, isCountedDown: true })).room.race?.puzzle
    }
    for (const { name } of GAMES) {
      const [red, blue] = await Promise.all([puzzleOf(RED, name), puzzleOf({ ...BLUE, sub: 'bo' }, name)])
      expect(red, name).toBeDefined()
      expect(blue, name).toEqual(red)
    }
    const own = await puzzleOf(RED, 'sudoku')
    expect(own).toMatchObject({ size: sudokuGame.dailySettings?.('2026-03-04').size })
    for (const claims of [{ ...RED, org: 'other' }, { team: 'red' }, { team: 'acme' }])
      expect(await puzzleOf(claims, 'sudoku')).not.toEqual(own)
  })

  it('ranks people and teams for today, yesterday and the week', async () => {
    const site = await startSite(backend)
    await site.win('Ann', 'sudoku', 1000, RED)
    await site.time.advance(24 * HOUR)
    const places = [
      await site.win('Ann', 'sudoku', 3000, RED),
      await site.win('Bo', 'sudoku', 1000, BLUE),
      await site.win('Cy', 'sudoku', 4000, BLUE),
      await site.win('Di', 'sudoku', 2000, BLUE),
      await site.win('Ann', 'sliding', 500, RED),
    ]
    expect(places).toEqual([1, 1, 3, 2, 1])

    const cy = await site.user('Cy', BLUE)
    const sudoku = await cy.ask('standings', { game: 'sudoku', period: 'daily' })
    expect(sudoku).toMatchObject({ unit: 'time', count: 4, yourTeam: 'blue', you: sudoku.people[3].id })
    expect(lines(sudoku.people)).toEqual([
      '1 Bo blue 1000',
      '2 Di blue 2000',
      '3 Ann red 3000',
      '4 Cy blue 4000',
    ])
    expect(lines(sudoku.teams)).toEqual(['1 blue 3 83.7', '2 red 1 75'])
    const today = await cy.ask('standings', { period: 'daily' })
    expect(lines(today.people)).toEqual(['1 Ann red 175', '2 Bo blue 100', '3 Di blue 88', '4 Cy blue 63'])
    expect(lines((await cy.ask('standings', { period: 'yesterday' })).teams)).toEqual(['1 red 1 100'])
    expect(lines((await cy.ask('standings', { period: 'week' })).teams)).toEqual([
      '1 red 1 275',
      '2 blue 3 83.7',
    ])
    expect((await cy.ask('standings', { game: 'sliding', period: 'week' })).people).toMatchObject([
      { score: 100 },
    ])

    await site.time.advance(4 * 24 * HOUR)
    expect(await cy.ask('standings', { period: 'week' }), 'on Monday').toMatchObject({
      people: [],
      teams: [],
    })
  })

  it('divides a team’s points among its regulars, so that a slow solve helps and sitting out does not', async () => {
    const site = await startSite(backend)
    for (const name of ['Ann', 'Bo']) await site.win(name, 'sudoku', 1000, RED)
    const ann = await site.user('Ann', RED)
    const teams = async () => lines((await ann.ask('standings', { period: 'daily' })).teams)
    for (const [days, expected] of [
      [13, '1 red 2 50'],
      [1, '1 red 1 100'],
    ] as const) {
      await site.time.advance(days * 24 * HOUR)
      await site.win('Ann', 'sudoku', 1000, RED)
      expect(await teams()).toEqual([expected])
    }
    await site.win('Bo', 'sudoku', 9000, RED)
    await site.time.advance(24 * HOUR)
    await site.win('Ann', 'sudoku', 1000, RED)
    await site.win('Bo', 'sudoku', 9000, RED)
    expect(await teams()).toEqual(['1 red 2 87.5'])
  })

  it('tells every team of a finish, and shows it at once on either instance', async () => {
    const site = await startSite(backend)
    const watchers = [await site.user('Eve', BLUE, 0), await site.user('Eve', BLUE, 1)]
    for (const eve of watchers) expect((await eve.ask('standings', { period: 'daily' })).count).toBe(0)
    await site.win('Ann', 'sliding', 500, RED)
    for (const eve of watchers) {
      await eve.hears('scores', ({ game }) => game === 'sliding')
      expect((await eve.ask('standings', { period: 'daily' })).count).toBe(1)
    }
  })

  it('shows nothing to another organisation or to a team outside one, and keeps rooms to a team', async () => {
    const site = await startSite(backend)
    await site.win('Ann', 'sudoku', 1000, RED)
    await site.win('Bo', 'sudoku', 1000, { team: 'red' })
    const seenBy = async (claims) => (await site.user('Eve', claims)).ask('standings', { period: 'week' })
    expect(await seenBy({ ...RED, org: 'other' })).toMatchObject({ people: [], teams: [] })
    expect(await seenBy({ team: 'blue' })).toMatchObject({ people: [], teams: [] })
    const alone = await seenBy({ team: 'red' })
    expect([lines(alone.people), alone.teams]).toEqual([['1 Bo 100'], []])

    const { code } = (await (await site.user('Ann', RED)).ask('create', SUDOKU)).room
    for (const claims of [BLUE, { team: 'red' }, { ...RED, org: 'other' }])
      expect(await (await site.user('Eve', claims)).refusal('join', { code })).toBe('room-not-found')
  })

  it('gives no second attempt to somebody who changes teams, and moves their points with them', async () => {
    const site = await startSite(backend)
    await site.win('Ann', 'sudoku', 1000, RED)
    const moved = await site.user('Ann', BLUE)
    expect((await moved.ask('daily', { game: 'sudoku' })).room.phase).toBe('over')
    await site.win('Ann', 'sliding', 1000, BLUE)
    expect(lines((await moved.ask('standings', { period: 'daily' })).teams)).toEqual(['1 blue 1 200'])
  })

  it('says how a player’s day stands, tells their other pages, and shows no puzzle', async () => {
    const site = await startSite(backend)
    await site.win('Ann', 'sudoku', 1000, RED)
    await site.time.advance(24 * HOUR)
    const hub = await site.user('Ann', RED)
    await site.win('Ann', 'sudoku', 2000, RED)
    const [sliding, stars] = [await site.daily('Ann', 'sliding', RED), await site.daily('Ann', 'stars', RED)]
    await stars.player.ask('giveUp', { race: stars.race.id })
    await expect.poll(() => hub.heard.attempt, { timeout: 100_000 }).toHaveLength(5)

    const games = ['sudoku', 'sliding', 'stars', 'path']
    const day = await hub.ask('today', { games })
    expect(day.attempts.map(({ status, elapsed }) => elapsed ?? status)).toEqual([
      2000,
      'playing',
      'lost',
      'new',
    ])
    expect(readDayList(day.wins.sudoku)).toEqual(['2026-03-04', '2026-03-05'].map(dayNumberOf))
    expect(Object.keys(day.wins)).toEqual(['sudoku'])
    expect(JSON.stringify(day)).not.toMatch(/tiles|cells|regions/)
    await site.time.advance(61 * MINUTE)
    await sliding.player.hears('room', ({ phase }) => phase === 'over')
    expect((await hub.ask('today', { games })).attempts[1].status).toBe('lost')
  })
})
