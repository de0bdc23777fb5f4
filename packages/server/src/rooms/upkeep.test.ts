import { expect, it } from 'vitest'
import { TIMES } from '../limits.js'
import { solutionOf } from '../testing/client.js'
import { HOUR, MINUTE } from '../testing/clock.js'
import { racer, startSite } from '../testing/site.js'
import { onEachBackend, POSTGRES_URL } from '../testing/storage.js'

onEachBackend((backend) => {
  it('knows the phase with no timer running', async () => {
    const site = await startSite(backend)
    const { code, players } = await site.lobby()
    for (const player of players) await player.ask('ready', { ready: true })
    site.time.skip(4000)
    const { room } = await players[0].ask('join', { code })
    expect(room).toMatchObject({ phase: 'racing', race: { clock: 1000, puzzle: { size: 4 } } })
    await players[1].started()
    site.time.skip(HOUR)
    expect(await players[1].refusal('giveUp', { race: room.race?.id })).toBe('not-racing')
    expect((await players[0].ask('join', { code })).room).toMatchObject({
      phase: 'over',
      players: [{ status: 'out' }, { status: 'out' }],
    })
  })

  it('holds a rematch for thirty seconds for a racer who dropped out', async () => {
    const site = await startSite(backend)
    const {
      code,
      race,
      players: [ann, bo, cy],
    } = await site.race(['Ann', 'Bo', 'Cy'])
    for (const player of [ann, bo]) {
      await player.solve(race)
      await player.ask('ready', { ready: true })
    }
    cy.socket.close()
    await ann.hears('room', (room) => racer(room, 'Cy')?.online === false)
    await site.time.advance(29_999)
    expect((await ann.ask('join', { code })).room.race?.id).toBe(race.id)
    await site.time.advance(1)
    const next = await bo.hears('room', (room) => room.race && room.race.id !== race.id)
    expect(next.players.map(({ status }) => status)).toEqual(['playing', 'playing', 'waiting'])
  })

  it('closes a room after two idle hours', async () => {
    const site = await startSite(backend)
    const {
      code,
      players: [ann, bo],
    } = await site.lobby()
    await site.time.advance(HOUR)
    await ann.ask('ready', { ready: true })
    await site.time.advance(2 * HOUR - 1)
    expect(await bo.refusal('giveUp', { race: 'none' })).toBe('not-racing')
    await site.time.advance(1)
    expect([await ann.hears('closed'), await bo.hears('closed')]).toEqual([{ code }, { code }])
    expect(await bo.refusal('join', { code })).toBe('room-not-found')
    expect(await bo.ask('resume', { games: ['sudoku'] })).toBeNull()
  })

  it('carries a race over a restart', async () => {
    const site = await startSite(backend)
    const {
      code,
      race,
      players: [ann],
    } = await site.race()
    await ann.play(race, solutionOf(race.puzzle))
    await site.restart()
    // Any other reason would stop a client from reconnecting by itself.
    expect(await ann.dropped).toBe('transport close')
    await site.time.advance(MINUTE)

    const back = await site.user('Ann')
    expect((await back.ask('join', { code })).room.players.map(({ online }) => online)).toEqual([true, false])
    expect(await back.ask('finish', { race: race.id })).toEqual({ place: 1, elapsed: MINUTE })
    expect(site.errors).toEqual([])
  })

  it('refuses what it cannot store, and recovers with the database', async () => {
    const site = await startSite(backend)
    const {
      code,
      race,
      players: [ann, bo],
    } = await site.race()
    await ann.play(race, solutionOf(race.puzzle))
    const rename = (from: string, to: string) =>
      site.storage.execute(
        ['results', 'connections', 'settings']
          .map((table) => `alter table ${from}_${table} rename to ${to}_${table}`)
          .join(';'),
      )
    await rename('puzzle', 'hidden')
    const { error } = await ann.socket.emitWithAck('finish', { race: race.id })
    expect(error).toEqual({
      code: 'server-error',
      message: expect.not.stringContaining('puzzle_'),
      details: {},
    })
    expect(await site.instances[0].isHealthy()).toBe(false)
    bo.socket.close()
    await expect.poll(() => site.errors, { timeout: 100_000 }).toContain('could not take a player offline')
    await site.time.advance(TIMES.heartbeat)

    await rename('hidden', 'puzzle')
    await site.time.advance(TIMES.heartbeat)
    expect(await site.instances[0].isHealthy()).toBe(true)
    expect(racer((await ann.ask('join', { code })).room, 'Bo')?.online).toBe(false)
    expect(await ann.ask('finish', { race: race.id })).toMatchObject({ place: 1 })
  })
})

it.skipIf(!POSTGRES_URL)('takes over from an instance that falls silent', async () => {
  const site = await startSite('PostgreSQL')
  const {
    players: [ann, bo],
  } = await site.lobby()
  await ann.ask('ready', { ready: true })
  await bo.ask('ready', { ready: true })
  site.time.frozen.add(site.instances[1].clock)
  for (let beats = 0; beats < 5; beats++) await site.time.advance(TIMES.heartbeat)
  await ann.started()
  await ann.hears('room', (room) => racer(room, 'Bo')?.online === false)

  // It was only slow, and learns that its players have to take their seats again.
  site.time.frozen.clear()
  await site.time.advance(0)
  expect(await bo.dropped).toBe('transport close')
  expect(ann.socket.connected).toBe(true)
})

it.skipIf(!POSTGRES_URL)('survives the loss of its connections to PostgreSQL', async () => {
  const site = await startSite('PostgreSQL')
  const { code, race, players } = await site.race()
  await site.storage.execute(`select pg_terminate_backend(pid) from pg_stat_activity
    where application_name = current_setting('application_name') and pid <> pg_backend_pid()`)
  // Events may have been missed, so everybody is made to ask again.
  await Promise.all(players.map(({ dropped }) => dropped))
  const [ann, bo] = [await site.user('Ann', {}, 0), await site.user('Bo', {}, 1)]
  for (const player of [ann, bo]) await player.ask('join', { code })
  await ann.solve(race)
  await bo.hears('room', (room) => racer(room, 'Ann')?.place === 1)
})
