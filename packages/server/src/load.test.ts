import { expect, it } from 'vitest'
import { TIMES } from './limits.js'
import { createLoad } from './load.js'
import { checkOptions } from './options.js'
import { createTestTime } from './testing/clock.js'
import { startSite, SUDOKU } from './testing/site.js'
import { onEachBackend } from './testing/storage.js'

const FULL = { code: 'server-full' }

onEachBackend((backend) => {
  it('refuses new races at its capacity, serves the running ones, and has room again after them', async () => {
    const site = await startSite(backend, { capacity: backend === 'SQLite' ? 2 : 1 })
    const waiting = await site.lobby(['Cy', 'Di'])
    const [cy] = waiting.players
    const { code, race, players } = await site.race()

    await expect(cy.ask('ready', { ready: true })).rejects.toMatchObject(FULL)
    await expect(cy.ask('daily', { game: 'sudoku' })).rejects.toMatchObject(FULL)
    await expect(cy.ask('create', SUDOKU)).rejects.toMatchObject(FULL)
    await expect(cy.ask('open', { code: 'new', settings: SUDOKU })).rejects.toMatchObject(FULL)
    expect(await cy.refusal('join', { code: 'new' })).toBe('room-not-found')
    expect(await cy.refusal('ready', { ready: false })).toBeUndefined()
    expect((await cy.ask('leaderboard', { game: 'sudoku' })).attempt).toBe('open')
    expect(await (await site.user('Ann')).refusal('open', { code, settings: SUDOKU })).toBeUndefined()
    expect(await site.instances[0].isHealthy()).toBe(true)

    for (const player of players) await player.solve(race)
    for (const player of players) await player.hears('room', ({ phase }) => phase === 'over')
    expect(await cy.refusal('ready', { ready: true })).toBeUndefined()
  })
})

it('refuses new races while a crowd’s moves stay late, but not for a hiccup', () => {
  const time = createTestTime()
  const warnings: string[] = []
  const logger = { info() {}, error() {}, warn: (_: object, message: string) => void warnings.push(message) }
  const load = createLoad(checkOptions({ guests: true, logger }), time.createClock(), () => 0)
  function commit(moves: number, ...delays: number[]): void {
    for (const delay of delays) {
      time.skip(delay)
      load.noteCommit(moves, time.now() - delay)
    }
  }

  commit(500, 5000, 1000, TIMES.late, 1000, 1000, 0)
  expect(load.admit).not.toThrow()
  commit(2, 1000, 1000, 1000, 1000, 0)
  expect(load.admit).not.toThrow()
  commit(100, 1000, 1000, 1000, TIMES.late)
  for (let tries = 0; tries < 2; tries++) expect(load.admit).toThrow('as many races as it can')
  expect(warnings).toEqual(['refusing new races'])
  time.skip(TIMES.strain)
  expect(load.admit).not.toThrow()
})
