import { sql } from 'kysely'
import { describe, expect, it, onTestFinished } from 'vitest'
import { TIMES } from '../limits.js'
import { checkOptions } from '../options.js'
import { solutionOf } from '../testing/client.js'
import { PATIENT, racer, startSite } from '../testing/site.js'
import { createStorage, POSTGRES_URL } from '../testing/storage.js'
import { createWire } from '../testing/wire.js'
import { pack } from './postgres-bus.js'
import { openPostgres } from './postgres.js'

it('packs messages in order into notifications that PostgreSQL takes', () => {
  const messages = Array.from({ length: 300 }, (_, index) => ({ index, name: '😀'.repeat(index) }))
  const payloads = pack(messages)
  expect(payloads.flatMap((payload) => JSON.parse(payload))).toEqual(messages)
  expect(Math.max(...payloads.map((payload) => Buffer.byteLength(payload)))).toBeLessThan(8000)
  expect(payloads.length).toBeLessThan(30)
})

it('refuses a direct URL that is alone, or is not PostgreSQL’s', () => {
  const check = (options: object) => () => checkOptions({ guests: true, ...options })
  expect(check({ databaseDirectUrl: 'postgres://db' })).toThrow('needs a database URL')
  expect(check({ databaseUrl: 'postgres://pooler', databaseDirectUrl: 'db' })).toThrow('must begin with')
})

describe.skipIf(!POSTGRES_URL)('PostgreSQL', () => {
  /**
   * Ann and Bo are racing. Bo's instance reaches the database through a wire, and Ann's directly.
   * Waits are short only during the silence, so that a busy machine is never taken for one.
   */
  async function raceOverWire() {
    const storage = await createStorage('PostgreSQL')
    const direct = await startSite('PostgreSQL', {}, storage)
    const {
      code,
      race,
      players: [ann],
    } = await direct.race()
    const wire = await createWire(storage.options.databaseUrl ?? '')
    const wired = await startSite('PostgreSQL', { databaseUrl: wire.url }, storage)
    await wired.instances[1].close()
    wired.time.skip(TIMES.countdown)
    async function seatBo() {
      const bo = await wired.user('Bo', {}, 0)
      return { bo, seat: await bo.ask('join', { code }) }
    }
    const isHealthy = () => (wired.time.skip(TIMES.probe), wired.instances[0].isHealthy())
    return { race, ann, wire, wired, seatBo, isHealthy }
  }

  it('notices a silent link with nobody moving, and has its players catch up', async () => {
    const { race, ann, wire, wired, seatBo, isHealthy } = await raceOverWire()
    const { bo } = await seatBo()
    wire.silence()
    wired.waits.answer = 200
    await expect.poll(() => wired.warnings, { timeout: 100_000 }).toContain('cannot hear the database')
    await ann.solve(race)
    expect(await isHealthy()).toBe(false)
    wired.waits.answer = PATIENT.answer
    wire.mend()

    expect(await bo.dropped).toBe('transport close')
    await expect.poll(isHealthy, { timeout: 100_000 }).toBe(true)
    const back = await seatBo()
    expect(racer(back.seat.room, 'Ann')?.place).toBe(1)
    await ann.ask('ready', { ready: true })
    await back.bo.hears('room', (room) => racer(room, 'Ann')?.ready)
  })

  it('fails health before it has noticed a silence, answers a move, and can stop', async () => {
    const { race, wire, wired, seatBo, isHealthy } = await raceOverWire()
    const { bo } = await seatBo()
    wire.silence()
    Object.assign(wired.waits, { health: 10, answer: 200 })
    expect(await isHealthy()).toBe(false)
    expect(wired.warnings).toEqual([])
    await expect(bo.play(race, solutionOf(race.puzzle))).rejects.toMatchObject({ code: 'server-error' })
    await wired.instances[0].close()
  })

  it('gives up on a slow statement', async () => {
    const database = openPostgres(POSTGRES_URL ?? '', { ...PATIENT, statement: 50 }, console)
    onTestFinished(database.close)
    await expect(sql`select pg_sleep(100)`.execute(database.queries)).rejects.toThrow('statement timeout')
  })

  it('carries the largest view of a room to another instance', async () => {
    const site = await startSite('PostgreSQL')
    const names = Array.from({ length: 16 }, (_, index) => String.fromCodePoint(0x1f600 + index).repeat(40))
    const { race } = await site.race(names, { game: 'sliding', size: 10 })
    expect(race.puzzle).toMatchObject({ rows: 10 })
  })
})
