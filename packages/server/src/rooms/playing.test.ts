import { expect, it } from 'vitest'
import { LIMITS, TIMES } from '../limits.js'
import { solutionOf } from '../testing/client.js'
import { racer, SLIDING, startSite } from '../testing/site.js'
import { onEachBackend, POSTGRES_URL } from '../testing/storage.js'

onEachBackend((backend) => {
  it('stores the good moves of a crowd, whatever else is in their group', async () => {
    const site = await startSite(backend)
    const rooms = [await site.race(['Ann', 'Bo', 'Cy']), await site.race(['Di', 'Ed', 'Flo'], SLIDING)]
    const broken = await site.race(['Gus', 'Hal'])
    await site.storage.execute(`update puzzle_rooms set state = 'torn' where code = '${broken.code}'`)

    await Promise.all([
      expect(broken.players[0].play(broken.race, [{ type: 'undo' }])).rejects.toMatchObject({
        code: 'server-error',
      }),
      ...rooms.flatMap(({ race, players: [cheat, ...honest] }) =>
        solutionOf(race.puzzle)
          .slice(0, 5)
          .flatMap((intent, from) => [
            expect(cheat.play(race, [{ type: 'redo' }])).rejects.toMatchObject({ code: 'invalid-move' }),
            ...honest.map((player) => player.play(race, [intent], from)),
          ]),
      ),
    ])
    for (const { code, race, players } of rooms) {
      const seats = await Promise.all(players.map((player) => player.ask('join', { code })))
      const log = solutionOf(race.puzzle).slice(0, 5)
      expect(seats.map((seat) => seat.log)).toEqual([[], log, log])
    }
    expect(await site.instances[0].isHealthy()).toBe(true)
  })

  it('neither acknowledges nor announces a move that it could not store, and is unhealthy', async () => {
    const site = await startSite(backend)
    const { code, race } = await site.race()
    const [ann, bo] = [await site.user('Ann', {}, 0), await site.user('Bo', {}, 1)]
    for (const player of [ann, bo]) await player.ask('join', { code })
    const [first, ...rest] = solutionOf(race.puzzle)
    await ann.play(race, [first])
    const { isHealthy } = site.instances[0]
    expect(await isHealthy()).toBe(true)

    await site.storage.execute('alter table puzzle_moves rename to hidden_moves')
    await expect(ann.play(race, rest.slice(0, 1), 1)).rejects.toMatchObject({ code: 'server-error' })
    expect(await isHealthy(), 'at once').toBe(false)
    site.time.skip(TIMES.failure)
    expect(await isHealthy(), 'also when nobody moves').toBe(false)

    await site.storage.execute('alter table hidden_moves rename to puzzle_moves')
    site.time.skip(TIMES.probe)
    expect(await isHealthy()).toBe(true)
    await ann.play(race, rest, 1)
    await bo.hears('progress', ({ progress }) => progress === 99)
    expect(bo.heard.progress).toHaveLength(2)
    expect(site.errors).toEqual(['could not store moves'])
  })

  it('applies what time has done before it judges a move', async () => {
    const site = await startSite(backend)
    const {
      race,
      players: [ann, bo],
    } = await site.race()
    const [first, second] = solutionOf(race.puzzle)
    site.time.skip(TIMES.race - 1)
    await ann.play(race, [first])
    site.time.skip(1)
    await expect(ann.play(race, [second], 1)).rejects.toMatchObject({ code: 'not-racing' })
    await site.time.advance(TIMES.idle)
    await bo.hears('closed')
    await expect(bo.play(race, [first])).rejects.toMatchObject({ code: 'room-not-found' })
  })

  it('bounds what one connection can queue while the database is locked', async () => {
    const site = await startSite(backend)
    const {
      race,
      players: [ann],
    } = await site.race()
    const unlock = await site.storage.lock()
    const replies = [ann.refusal('giveUp', { race: race.id })]
    while (replies.length < LIMITS.requestsInHand) {
      for (let sent = 0; sent < 100 && replies.length < LIMITS.requestsInHand; sent++)
        replies.push(ann.refusal('play', { race: race.id, from: 1, intents: [{ type: 'undo' }] }))
      // A refusal that needs no database shows that all before it have arrived.
      await ann.refusal('nonsense')
      site.time.skip(4000)
    }
    expect(await ann.refusal('leave', {})).toBe('rate-limited')
    await unlock()
    expect(new Set(await Promise.all(replies))).toEqual(new Set([undefined, 'not-racing']))
  })
})

it.skipIf(!POSTGRES_URL)('does not let one locked room hold up the others', async () => {
  const site = await startSite('PostgreSQL')
  const [stuck, free] = [await site.race(), await site.race(['Cy', 'Di'])]
  const [first] = solutionOf(stuck.race.puzzle)
  const unlock = await site.storage.lock(stuck.code)
  const waiting = stuck.players.map((player) => player.play(stuck.race, [first]))
  for (const player of free.players) await player.solve(free.race)
  await unlock()
  await Promise.all(waiting)
  const { room, log } = await stuck.players[0].ask('join', { code: stuck.code })
  expect(log).toEqual([first])
  expect(racer(room, 'Bo')?.progress).toBeGreaterThan(0)
})
