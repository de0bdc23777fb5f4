import { expect, it } from 'vitest'
import { HOUR, MINUTE } from '../testing/clock.js'
import { isPlaying, type Room } from './room.js'
import { admit, catchUp, dismiss, isReadyToStart, nextWake, placeFinisher, startRace } from './rules.js'

function lobby(...names: string[]) {
  const settings = { game: 'sliding', size: 3 } as const
  const room: Room = {
    id: '',
    team: '',
    code: '',
    maker: '',
    settings,
    revision: 0,
    activeAt: 0,
    phase: 'lobby',
    members: [],
  }
  const members = names.map((name) => Object.assign(admit(room, { id: name, name }, 0), { ready: true }))
  return { room, members }
}

const startIfReady = (room: Room, now: number) => isReadyToStart(room, now) && startRace(room, {}, now)

function finishAt(room: Room, index: number, now: number) {
  const { run } = room.members[index]
  if (!room.race || !run) throw new Error('No race has started.')
  return placeFinisher(room.race, run, now)
}

it('needs two players online, and all of those ready', () => {
  const {
    room,
    members: [, bo, cy],
  } = lobby('Ann', 'Bo', 'Cy')
  cy.ready = false
  startIfReady(room, 0)
  expect(room.phase).toBe('lobby')
  bo.offlineSince = cy.offlineSince = 0
  startIfReady(room, 0)
  expect(room.phase).toBe('lobby')
  admit(room, bo, 0)
  startIfReady(room, 0)
  expect(room.members.map(isPlaying)).toEqual([true, true, false])
})

it.each([
  [1, 6],
  [8, 16],
  [40, 60],
])('after a win in %i minutes, ends the race at %i', (win, end) => {
  const { room } = lobby('Ann', 'Bo', 'Cy')
  startIfReady(room, 0)
  finishAt(room, 0, win * MINUTE)
  finishAt(room, 1, (win + 1) * MINUTE)
  catchUp(room, end * MINUTE - 1)
  expect([room.phase, nextWake(room, 0)]).toEqual(['racing', end * MINUTE])
  catchUp(room, end * MINUTE)
  expect([room.phase, room.members[2].run?.status]).toEqual(['over', 'out'])
})

it('never gives a later place a better time, though clocks differ', () => {
  const { room } = lobby('Ann', 'Bo')
  startIfReady(room, 0)
  finishAt(room, 0, 5000)
  expect(finishAt(room, 1, 4990)).toEqual({ place: 2, elapsed: 5000 })
})

it('lists a leaver until the next race, and forgets the absent after two hours', () => {
  const {
    room,
    members: [ann, bo, cy, di],
  } = lobby('Ann', 'Bo', 'Cy', 'Di')
  const names = () => room.members.map(({ name }) => name).join()
  startIfReady(room, 0)
  dismiss(room, ann, 0)
  bo.offlineSince = 0
  catchUp(room, HOUR)
  expect(names()).toBe('Ann,Bo,Cy,Di')
  cy.ready = di.ready = true
  startIfReady(room, HOUR)
  expect(names()).toBe('Bo,Cy,Di')
  catchUp(room, 2 * HOUR)
  expect(names()).toBe('Cy,Di')
})

it('never gives away the seat of somebody who is still in the race', () => {
  const { room, members } = lobby(...'abcdefghijklmnop')
  startIfReady(room, 0)
  members[0].offlineSince = 0
  dismiss(room, members[1], 0)
  expect(() => admit(room, { id: 'q', name: 'q' }, 10 * MINUTE)).toThrow('already has 16 players')
})
