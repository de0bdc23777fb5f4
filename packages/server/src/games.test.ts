import { generateSudoku, slidingGame, solveSudoku, sudokuGame, type Sudoku } from '@puzzle-widgets/core'
import type { RaceIntent } from '@puzzle-widgets/core/internal/race'
import { expect, it } from 'vitest'
import { TIMES } from './limits.js'
import { checkOptions, type RaceServerOptions } from './options.js'
import { HOUR, MINUTE } from './testing/clock.js'
import { countingGame } from './testing/counting-game.js'
import { racer, SLIDING, startSite } from './testing/site.js'
import { onEachBackend, restore } from './testing/storage.js'

const KILLER = { game: 'sudoku', size: 6, difficulty: 'medium', variant: 'killer' } as const
const JIGSAW = { ...KILLER, variant: 'jigsaw' } as const
const COUNTING = { game: 'counting', size: 3 }
const unraced = { ...countingGame, name: 'solo', race: undefined }
const games = [sudokuGame, countingGame, unraced]

const count = (by: unknown, more = {}): RaceIntent => ({ type: 'move', move: { by, ...more } })

it.each([
  ['games', 'sudoku'],
  ['games', []],
  ['games', [unraced]],
  ['games[0]', ['sudoku']],
  ['games[1]', [sudokuGame, null]],
  ['games[0].name', [{ ...countingGame, name: 'a:b' }]],
  ['games[1].name', [sudokuGame, { ...unraced, name: 'sudoku' }]],
  ['games[0].parseMove', [{ ...countingGame, parseMove: undefined }]],
  ['games[0].rules.start', [{ ...countingGame, rules: undefined }]],
  ['games[0].settings', [{ ...countingGame, settings: undefined }]],
  ['games[0].settings', [{ ...countingGame, race: { sizes: [] } }]],
])('names %s in a wrong list of games (%#)', (option, list) => {
  expect(() => checkOptions({ guests: true, games: list } as RaceServerOptions)).toThrow(
    `${option} cannot be`,
  )
})

onEachBackend((backend) => {
  it.each([KILLER, JIGSAW])('races at $variant, by its own rules and across a restart', async (settings) => {
    const site = await startSite(backend)
    const [ann, bo] = [await site.user('Ann'), await site.user('Bo')]
    const { code } = (await ann.ask('create', settings)).room
    expect((await bo.ask('join', { code })).room.settings).toEqual(settings)
    for (const player of [ann, bo]) await player.ask('ready', { ready: true })
    await site.time.advance(TIMES.countdown)
    const race = await ann.started()
    const puzzle = race.puzzle as Sudoku
    expect(puzzle).toMatchObject({ size: 6, variant: settings.variant })

    // A full board that is right but for the cages, or the regions.
    const { solution } = solveSudoku(generateSudoku({ size: 6, seed: 1 }))
    const classic = (solution ?? []).flatMap((digit, cell): RaceIntent[] =>
      puzzle.cells[cell] ? [] : [{ type: 'move', move: { type: 'enter', cell, digit } }],
    )
    await bo.play(race, classic)
    expect(await bo.refusal('finish', { race: race.id })).toBe('not-solved')

    await site.restart()
    const back = await site.user('Ann')
    expect((await back.ask('resume', { games: ['sudoku'] }))?.room.race?.puzzle).toEqual(puzzle)
    expect(await back.solve(race)).toMatchObject({ place: 1 })
    expect(site.errors).toEqual([])
  })

  it('races a host’s own game, and stores only what that game reads', async () => {
    const site = await startSite(backend, { games })
    const sent = { ...COUNTING, difficulty: 'hard', note: 'mine' } as const
    const {
      code,
      race,
      players: [ann, bo],
    } = await site.race(undefined, sent)
    expect(await ann.hears('welcome')).toMatchObject({ games: ['sudoku', 'counting'] })
    expect(race.puzzle).toEqual({ goal: 3 })

    await ann.play(race, [count(2, { note: 'mine' })])
    expect(await bo.hears('progress')).toMatchObject({ progress: 66 })
    expect(await ann.refusal('finish', { race: race.id })).toBe('not-solved')
    await expect(ann.play(race, [count(2)], 1)).rejects.toMatchObject({ code: 'invalid-move' })

    await site.restart()
    const back = await site.user('Ann')
    const { room, log } = await back.ask('join', { code })
    expect([room.settings, log]).toEqual([COUNTING, [count(2)]])
    await back.play(race, [count(1)], 1)
    expect(await back.ask('finish', { race: race.id })).toMatchObject({ place: 1 })
    expect((await back.ask('leaderboard', { game: 'counting' })).week).toMatchObject([{ name: 'Ann' }])
    expect((await site.daily('Cy', 'counting')).race.puzzle, 'the usual size').toEqual({ goal: 4 })
    expect(site.errors).toEqual([])
  })

  it('names the field that a game refuses, and never quotes it', async () => {
    const site = await startSite(backend, { games })
    const {
      race,
      players: [ann],
    } = await site.race(undefined, COUNTING)
    const huge = 'x'.repeat(10_000)
    const playing = (...intents: RaceIntent[]) => ({ race: race.id, from: 0, intents })
    const requests: [name: string, request: object, option: string][] = [
      ['create', { game: 'solo' }, 'game'],
      ['create', SLIDING, 'game'],
      ['daily', { game: 'solo' }, 'game'],
      ['leaderboard', { game: huge }, 'game'],
      ['resume', { games: ['solo'] }, 'games.0'],
      ['create', { ...COUNTING, size: 50 }, 'size'],
      ['create', { ...COUNTING, size: { rows: 3, cols: 3 } }, 'size'],
      ['create', { ...KILLER, difficulty: 'master' }, 'difficulty'],
      ['open', { code: 'tea', settings: { ...KILLER, variant: huge } }, 'settings.variant'],
      ['play', playing(count(1), count(huge)), 'intents.1.move'],
      ['play', playing(count(3)), 'intents.0.move'],
    ]
    for (const [name, request, option] of requests) {
      const { error } = await ann.socket.emitWithAck(name, request)
      expect(error, option).toMatchObject({ code: 'invalid-message', details: { option } })
      expect(JSON.stringify(error)).not.toContain('xxx')
    }
    expect((await ann.ask('resume', { games: ['counting'] }))?.log).toEqual([])
    expect(site.errors).toEqual([])
  })

  it('seats nobody in a stored room of a game that is no longer listed, and lets it expire', async () => {
    const storage = await restore(backend, 'version-2.sql')
    // Both are online and want a rematch, which would start as soon as the room is next looked at.
    await storage.execute(`update puzzle_rooms set wake_at = 0, state =
      replace(replace(state, '"ready":false', '"ready":true'), '"playing"', '"out"')`)
    await storage.execute('delete from puzzle_connections')
    const site = await startSite(backend, { games: [slidingGame] }, storage)
    await site.time.advance(3 * MINUTE)
    const bo = await site.user('Bo')
    const invitation = { code: '3W3J7M' }
    await expect(bo.ask('join', invitation)).rejects.toMatchObject({
      code: 'unavailable-game',
      message: 'This server does not race "sudoku".',
    })
    expect(await bo.ask('resume', { games: ['sliding'] })).toBeNull()

    await site.time.advance(3 * HOUR)
    expect(await bo.refusal('join', invitation)).toBe('room-not-found')
    expect(racer((await bo.ask('create', SLIDING)).room, 'Bo')).toBeDefined()
    expect(site.errors).toEqual([])
  })
})
