import type { Sudoku } from '@puzzle-widgets/core'
import type { RaceIntent } from '@puzzle-widgets/core/internal/race'
import { expect, it } from 'vitest'
import { LIMITS } from '../limits.js'
import { solutionOf } from '../testing/client.js'
import { MINUTE } from '../testing/clock.js'
import { racer, SLIDING, startSite, SUDOKU } from '../testing/site.js'
import { onEachBackend } from '../testing/storage.js'

const enter = (cell: number, digit: number): RaceIntent => ({
  type: 'move',
  move: { type: 'enter', cell, digit },
})

onEachBackend((backend) => {
  it.each([SUDOKU, SLIDING])('runs a $game race from the lobby to the placings', async (settings) => {
    const site = await startSite(backend)
    const {
      code,
      players: [ann, bo],
    } = await site.lobby(['Ann', 'Bo'], settings)
    await ann.ask('ready', { ready: true })
    await bo.ask('ready', { ready: true })
    const { race: coming } = await ann.hears('room', ({ phase }) => phase === 'countdown')
    expect(coming).toEqual({ id: expect.any(String), clock: -3000, deadline: 60 * MINUTE })

    await site.time.advance(2999)
    expect((await bo.ask('join', { code })).room.race).toEqual({ ...coming, clock: -1 })
    expect(await bo.refusal('play', { race: coming?.id, from: 0, intents: [enter(0, 1)] })).toBe('not-racing')
    expect(await bo.refusal('finish', { race: coming?.id })).toBe('not-racing')
    await site.time.advance(1)
    const race = await ann.started()
    expect(await bo.started()).toEqual(race)

    await site.time.advance(20_000)
    expect(await bo.solve(race)).toEqual({ place: 1, elapsed: 20_000 })
    await site.time.advance(1500)
    expect(await ann.solve(race)).toEqual({ place: 2, elapsed: 21_500 })
    expect((await bo.hears('room', ({ phase }) => phase === 'over')).players).toMatchObject([
      { name: 'Ann', status: 'finished', progress: 100, place: 2, elapsed: 21_500 },
      { name: 'Bo', status: 'finished', progress: 100, place: 1, elapsed: 20_000 },
    ])
    const revisions = [...new Set(ann.heard.room.map(({ revision }) => revision))]
    expect(revisions).toHaveLength(ann.heard.room.length)
    expect(site.errors).toEqual([])
  })

  it('shows others only a figure, when it changes, and at most 99 before the finish', async () => {
    const site = await startSite(backend)
    const {
      code,
      race,
      players: [ann, bo],
    } = await site.race()
    const [first, ...rest] = solutionOf(race.puzzle)
    const note = { type: 'move', move: { type: 'fill-notes' } } as const
    await ann.play(race, [note])
    await ann.play(race, [first], 1)
    await ann.play(race, rest, 2)
    await bo.hears('progress', ({ progress }) => progress === 99)

    const seat = await bo.ask('join', { code })
    const update = { race: race.id, player: racer(seat.room, 'Ann')?.id }
    const oneCell = Math.floor(100 / (rest.length + 1))
    expect(bo.heard.progress).toEqual([
      { ...update, progress: oneCell },
      { ...update, progress: 99 },
    ])
    expect(seat.log).toEqual([])
    expect(Object.keys(seat.room.race?.puzzle ?? {}).sort()).toEqual(['cells', 'size', 'variant'])
    expect(JSON.stringify([seat, bo.heard])).not.toMatch(/digit|solution|seed/)
  })

  it('takes a batch whole or not at all, and only in step', async () => {
    const site = await startSite(backend)
    const {
      code,
      race,
      players: [ann],
    } = await site.race()
    const [first, second, ...rest] = solutionOf(race.puzzle)
    const given = (race.puzzle as Sudoku).cells.findIndex(Boolean)
    await ann.play(race, [first])

    const illegal: RaceIntent[] = [
      enter(given, 1),
      enter(16, 1),
      enter(0, 5),
      enter(0.5, 1),
      second,
      { type: 'redo' },
    ]
    for (const intent of illegal) {
      await expect(ann.play(race, [second, intent], 1)).rejects.toMatchObject({
        code: 'invalid-move',
        details: { index: 1 },
      })
    }
    for (const from of [0, 2]) {
      await expect(ann.play(race, [second], from)).rejects.toMatchObject({
        code: 'out-of-step',
        details: { count: 1 },
      })
    }
    expect((await ann.ask('join', { code })).log).toEqual([first])
    await ann.play(race, [second, { type: 'undo' }, { type: 'redo' }, ...rest], 1)
    expect(await ann.ask('finish', { race: race.id })).toMatchObject({ place: 1 })
  })

  it('refuses a forged, a foreign and a repeated finish', async () => {
    const site = await startSite(backend)
    const {
      code,
      race,
      players: [ann, bo],
    } = await site.race()
    const late = await site.user('Cy')
    const forged = { race: race.id, place: 1, elapsed: 1, log: solutionOf(race.puzzle) }
    expect(await late.refusal('finish', forged)).toBe('not-racing')
    expect(racer((await late.ask('join', { code })).room, 'Cy')?.status).toBe('waiting')
    expect(await late.refusal('finish', forged)).toBe('not-racing')
    expect(await ann.refusal('finish', forged)).toBe('not-solved')

    const blanks = (race.puzzle as Sudoku).cells.flatMap((given, cell) => (given ? [] : [cell]))
    await ann.play(
      race,
      blanks.map((cell) => enter(cell, 1)),
    )
    expect(await ann.refusal('finish', forged)).toBe('not-solved')

    await bo.play(race, solutionOf(race.puzzle))
    expect(await bo.refusal('finish', { race: 'another' })).toBe('not-racing')
    await site.time.advance(7000)
    expect(await bo.ask('finish', forged)).toEqual({ place: 1, elapsed: 7000 })
    expect(await bo.refusal('finish', forged)).toBe('already-finished')
    expect(await bo.refusal('giveUp', forged)).toBe('already-finished')
    expect((await ann.ask('leaderboard', { game: 'sudoku' })).allTime).toMatchObject([
      { name: 'Bo', score: 1 },
    ])
  })

  it('gives each of sixteen simultaneous finishers one place, even from two tabs', async () => {
    const site = await startSite(backend)
    const names = Array.from({ length: 16 }, (_, index) => `Player ${index}`)
    const { code, race, players } = await site.race(names)
    const tabs = await Promise.all(names.map((name, index) => site.user(name, {}, index + 1)))
    await Promise.all(tabs.map((tab) => tab.ask('join', { code })))
    await Promise.all(players.map((player) => player.play(race, solutionOf(race.puzzle))))

    const finishes = await Promise.allSettled(
      [...players, ...tabs].map((tab) => tab.ask('finish', { race: race.id })),
    )
    const places = finishes.flatMap((finish) => (finish.status === 'fulfilled' ? [finish.value.place] : []))
    const refusals = finishes.flatMap((finish) => (finish.status === 'rejected' ? [finish.reason.code] : []))
    expect(places.sort((a, b) => a - b)).toEqual(names.map((_, index) => index + 1))
    expect(refusals).toEqual(names.map(() => 'already-finished'))
    expect((await tabs[0].ask('leaderboard', { game: 'sudoku' })).allTime).toHaveLength(1)
  })

  it('keeps one log for a player who moves in two tabs', async () => {
    const site = await startSite(backend)
    const {
      code,
      race,
      players: [ann],
    } = await site.race()
    const tab = await site.user('Ann', {}, 1)
    await tab.ask('join', { code })
    const [first, second, ...rest] = solutionOf(race.puzzle)
    const request = { race: race.id, from: 0, intents: [first] }
    const refusals = await Promise.all([ann.refusal('play', request), tab.refusal('play', request)])
    expect(refusals.sort()).toEqual(['out-of-step', undefined])
    await ann.play(race, [second], 1)
    await tab.play(race, [{ type: 'undo' }], 2)
    await ann.play(race, [second, ...rest], 3)
    expect(await tab.ask('finish', { race: race.id })).toMatchObject({ place: 1 })
  })

  it('ends a race at the deadline, which the first finish brings forward', async () => {
    const site = await startSite(backend)
    const {
      race,
      players: [ann, bo],
    } = await site.race()
    await site.time.advance(MINUTE)
    await ann.solve(race)
    await bo.hears('room', (room) => room.race?.deadline === 6 * MINUTE)
    await bo.play(race, solutionOf(race.puzzle))
    await site.time.advance(5 * MINUTE)
    expect(racer(await bo.hears('room', ({ phase }) => phase === 'over'), 'Bo')).toMatchObject({
      status: 'out',
      progress: 99,
    })
    expect(await bo.refusal('finish', { race: race.id })).toBe('not-racing')
  })

  it('starts a rematch with a new puzzle, empty logs and whoever was waiting', async () => {
    const site = await startSite(backend)
    const {
      code,
      race,
      players: [ann, bo],
    } = await site.race(undefined, { game: 'sudoku', size: 6, difficulty: 'easy' })
    const cy = await site.user('Cy')
    await cy.ask('join', { code })
    await cy.ask('ready', { ready: true })
    await ann.solve(race)
    await ann.ask('ready', { ready: true })
    expect(await bo.refusal('ready', { ready: true })).toBe('still-racing')
    await bo.ask('giveUp', { race: race.id })
    expect(await bo.refusal('play', { race: race.id, from: 0, intents: [{ type: 'undo' }] })).toBe(
      'not-racing',
    )
    await bo.ask('ready', { ready: true })
    await site.time.advance(3000)

    const next = await cy.started(race)
    expect(next.puzzle).not.toEqual(race.puzzle)
    const { room, log } = await ann.ask('join', { code })
    expect(log).toEqual([])
    expect(room.players).toMatchObject(Array(3).fill({ status: 'playing', ready: false, progress: 0 }))
    expect(await ann.refusal('finish', { race: race.id })).toBe('not-racing')
    expect(await ann.solve(next)).toMatchObject({ place: 1 })
  })

  it('limits the moves of a race', async () => {
    const site = await startSite(backend)
    const {
      race,
      players: [ann],
    } = await site.race()
    const [first] = solutionOf(race.puzzle)
    const limit = LIMITS.movesPerRace
    await ann.play(
      race,
      Array.from({ length: limit }, (_, index) => (index % 2 ? { type: 'undo' } : first)),
    )
    await expect(ann.play(race, [first], limit)).rejects.toMatchObject({
      code: 'too-many-moves',
      details: { limit },
    })
  })
})
