import { generateSudoku, gradeSudoku, type Sudoku } from '@puzzle-widgets/core'
import { dailySeed } from '@puzzle-widgets/core/internal'
import { expect, it } from 'vitest'
import type { Client } from '../testing/client.js'
import { HOUR, MINUTE } from '../testing/clock.js'
import { startSite, SUDOKU } from '../testing/site.js'
import { onEachBackend } from '../testing/storage.js'

const game = 'sudoku'
const attemptOf = async (player: Client) => (await player.ask('leaderboard', { game })).attempt

onEachBackend((backend) => {
  it('draws one puzzle for each team, date and game', async () => {
    const site = await startSite(backend)
    const tabs = await Promise.all(['Ann', 'Ann', 'Bo', 'Cy'].map((name) => site.user(name)))
    const seats = await Promise.all(tabs.map((tab) => tab.ask('daily', { game })))
    expect(seats[0].room).toMatchObject({
      daily: '2026-03-04',
      phase: 'countdown',
      players: [{ status: 'playing' }],
    })
    expect(seats[0].room.race?.puzzle).toBeUndefined()
    expect(new Set(seats.map(({ room }) => room.race?.id)).size).toBe(3)
    await site.time.advance(3000)
    const [puzzle, ...others] = await Promise.all(
      tabs.map(async (tab) => (await tab.started()).puzzle as Sudoku),
    )
    expect(others).toEqual([puzzle, puzzle, puzzle])
    expect([puzzle.size, gradeSudoku(puzzle).difficulty]).toEqual([9, 'easy'])
    expect(puzzle).not.toEqual(generateSudoku({ difficulty: 'easy', seed: dailySeed('2026-03-04') }))

    expect((await site.daily('Ann', 'sliding')).race.puzzle).toMatchObject({ rows: 4, cols: 4 })
    expect((await site.daily('Eve', game, { team: 'red' })).race.puzzle).not.toEqual(puzzle)
    await site.time.advance(24 * HOUR)
    expect((await site.daily('Ann')).race.puzzle).not.toEqual(puzzle)
  })

  it('gives one attempt, whose clock runs on after leaving', async () => {
    const site = await startSite(backend)
    const watcher = await site.user('Ann')
    expect(await attemptOf(watcher)).toBe('open')
    const { code, player: ann, race } = await site.daily('Ann')
    const bo = await site.user('Bo')
    expect(await bo.refusal('join', { code })).toBe('room-not-found')
    expect(await bo.refusal('open', { code, settings: SUDOKU })).toBe('room-not-found')

    await ann.ask('leave', {})
    await site.time.advance(10 * MINUTE)
    expect(await attemptOf(ann)).toBe('started')
    expect(await ann.ask('resume', { games: [game] })).toBeNull()
    expect((await ann.ask('daily', { game })).room.race).toEqual({ ...race, clock: 10 * MINUTE })
    expect(await ann.solve(race)).toEqual({ place: 1, elapsed: 10 * MINUTE })
    expect(await watcher.hears('scores')).toMatchObject({ game })
    expect(await ann.refusal('ready', { ready: true })).toBe('already-finished')

    await ann.ask('leave', {})
    await site.time.advance(12 * HOUR)
    expect((await ann.ask('daily', { game })).room).toMatchObject({ code, phase: 'over' })
    expect(await ann.ask('leaderboard', { game })).toMatchObject({
      attempt: 'used',
      daily: [{ name: 'Ann', rank: 1, score: 10 * MINUTE }],
      week: [],
      allTime: [],
    })
  })

  it('finds a running attempt among several games in one request, and starts none', async () => {
    const site = await startSite(backend)
    const tab = await site.user('Ann')
    const resumed = async (...games: string[]) => (await tab.ask('resumeDaily', { games }))?.room.code
    const { code, player, race } = await site.daily('Ann', 'sliding')
    expect([await resumed('sudoku'), await resumed('sudoku', 'sliding')]).toEqual([undefined, code])
    await player.ask('giveUp', { race: race.id })
    expect([await resumed('sudoku', 'sliding'), await attemptOf(tab)]).toEqual([undefined, 'open'])
  })

  it('gives a finisher their rank in the team, and tells the watchers', async () => {
    const site = await startSite(backend)
    const watcher = await site.user('Eve')
    await watcher.ask('leaderboard', { game })
    const ranks = []
    for (const [name, time] of [
      ['Ann', 200],
      ['Bo', 300],
      ['Cy', 100],
      ['Di', 300],
    ] as const) {
      const { player, race } = await site.daily(name)
      await site.time.advance(time)
      const { place } = await player.solve(race)
      await expect.poll(() => watcher.heard.scores, { timeout: 100_000 }).toHaveLength(ranks.length + 1)
      expect((await player.hears('room', ({ phase }) => phase === 'over')).players).toMatchObject([{ place }])
      ranks.push(place)
    }
    expect(ranks).toEqual([1, 2, 1, 3])
    expect((await watcher.ask('leaderboard', { game })).daily.map(({ rank }) => rank)).toEqual([1, 2, 3, 3])
  })

  it('uses up an attempt that is given up or runs out of time', async () => {
    const site = await startSite(backend)
    const [ann, bo] = [await site.daily('Ann'), await site.daily('Bo')]
    await ann.player.ask('giveUp', { race: ann.race.id })
    expect(await attemptOf(ann.player)).toBe('used')
    site.time.skip(HOUR)
    expect(await bo.player.ask('leaderboard', { game })).toMatchObject({ attempt: 'used', daily: [] })
    expect((await bo.player.ask('daily', { game })).room.phase).toBe('over')
  })

  it('counts an attempt for the date on which it began, in the zone of the server', async () => {
    const site = await startSite(backend, { timeZone: 'Asia/Shanghai' })
    await site.time.advance(7 * HOUR - MINUTE)
    const { code, player: ann, race } = await site.daily('Ann')
    expect(await ann.ask('leaderboard', { game })).toMatchObject({ date: '2026-03-04', endsIn: 57_000 })
    await site.time.advance(5 * MINUTE)
    const reloaded = await site.user('Ann')
    expect(await reloaded.ask('leaderboard', { game })).toMatchObject({
      attempt: 'started',
      attemptDate: '2026-03-04',
    })
    expect((await reloaded.ask('daily', { game })).room).toMatchObject({ code, phase: 'racing' })
    await reloaded.solve(race)
    expect((await reloaded.ask('daily', { game, date: '2026-03-04' })).room).toMatchObject({
      code,
      phase: 'over',
    })
    expect(await reloaded.refusal('daily', { game, date: '2026-03-05' })).toBe('room-not-found')
    expect(await ann.ask('leaderboard', { game })).toMatchObject({
      date: '2026-03-05',
      attempt: 'open',
      daily: [],
      yesterday: [{ name: 'Ann', rank: 1, score: 5 * MINUTE }],
    })
    await site.time.advance(2 * HOUR)
    expect(await ann.hears('closed')).toEqual({ code })
  })
})
