import { slidingGame } from '@puzzle-widgets/core'
import { expect, it, vi } from 'vitest'
import { solutionOf } from '../testing/client.js'
import { racer, SLIDING, startSite } from '../testing/site.js'
import { onEachBackend } from '../testing/storage.js'

const UNDO = { type: 'undo' } as const

onEachBackend((backend) => {
  it('plays each move once on an instance, whatever is asked about it afterwards', async () => {
    const apply = vi.fn(slidingGame.rules.apply)
    const site = await startSite(backend, {
      games: [{ ...slidingGame, rules: { ...slidingGame.rules, apply } }],
    })
    const { code, race, players } = await site.race(undefined, SLIDING)
    const solution = solutionOf(race.puzzle)
    const log = Array(450).fill([solution[0], UNDO]).flat()
    await players[0].play(race, log)
    await site.restart()

    apply.mockClear()
    for (let round = 0; round < 4; round++) {
      const ann = await site.user('Ann', {}, 0)
      await ann.ask('join', { code })
      expect(await ann.refusal('finish', { race: race.id })).toBe('not-solved')
      const halfLegal = [{ type: 'redo' }, UNDO, UNDO]
      expect(await ann.refusal('play', { race: race.id, from: 900, intents: halfLegal })).toBe('invalid-move')
    }
    expect(apply).toHaveBeenCalledTimes(450)

    const ann = await site.user('Ann', {}, 0)
    const seat = await ann.ask('join', { code })
    expect([seat.moves, seat.log.length]).toEqual([900, 200])
    while (seat.log.length < seat.moves)
      seat.log.push(...(await ann.ask('log', { race: race.id, from: seat.log.length })))
    expect(seat.log).toEqual(log)
    await ann.play(race, solution, 900)
    expect(await ann.ask('finish', { race: race.id })).toMatchObject({ place: 1 })
  })

  it('refuses a move that is larger than any board needs', async () => {
    const site = await startSite(backend)
    const { race, players } = await site.race()
    const move = { type: 'color-cells', cells: Array(5000).fill(0), color: 1 }
    await expect(players[0].play(race, [{ type: 'move', move }])).rejects.toMatchObject({
      code: 'invalid-message',
    })
  })

  it('tells a player’s other window of their moves, and nobody else', async () => {
    const site = await startSite(backend)
    const { code, race, players } = await site.race()
    const [ann, bo] = players
    const window = await site.user('Ann')
    await window.ask('join', { code })
    const [first] = solutionOf(race.puzzle)
    await ann.play(race, [first])
    await ann.play(race, Array(50).fill([UNDO, first]).flat(), 1)
    await window.hears('moved', ({ from }) => from === 1)
    expect(window.heard.moved).toEqual([
      { race: race.id, from: 0, intents: [first] },
      { race: race.id, from: 1 },
    ])
    await window.ask('giveUp', { race: race.id })
    for (const player of players) await player.hears('room', (room) => racer(room, 'Ann')?.status === 'out')
    expect([ann.heard.moved, bo.heard.moved]).toEqual([[], []])
  })
})
