// The rules of a room. These functions change the room that they are given, and touch nothing else.

import { PuzzleError } from '@puzzle-widgets/core'
import { RACE_LIMITS } from '@puzzle-widgets/core/internal/race'
import { TIMES } from '../limits.js'
import { randomId } from '../random-id.js'
import { isOnline, isPlaying, type Member, type Race, type Room, type Run } from './room.js'

const awayFor = (member: Member, now: number) => now - (member.offlineSince ?? now)

export function startRace(room: Room, puzzle: unknown, startsAt: number): void {
  room.members = room.members.filter(({ left }) => !left)
  for (const member of room.members) {
    member.ready = false
    member.run = isOnline(member) ? { status: 'playing', moves: 0, progress: 0 } : undefined
  }
  room.race = { id: randomId(), puzzle, startsAt, endsAt: startsAt + TIMES.race, finishers: 0, slowest: 0 }
  room.phase = 'countdown'
}

/** Whether everybody wants the next race. */
export function isReadyToStart({ members }: Room, now: number): boolean {
  const online = members.filter(isOnline)
  if (online.length < 2 || !online.every(({ ready }) => ready)) return false
  return !members.some((member) => isPlaying(member) && awayFor(member, now) < TIMES.grace)
}

/** Applies what time has done. Any instance can do so at any moment, so no timer has to survive. */
export function catchUp(room: Room, now: number): void {
  const { race } = room
  if (race && room.phase !== 'over') {
    if (now >= race.startsAt) room.phase = 'racing'
    for (const { run } of room.members)
      if (run?.status === 'playing' && now >= race.endsAt) run.status = 'out'
    if (!room.members.some(isPlaying)) room.phase = 'over'
  }
  if (!room.daily) room.members = room.members.filter((member) => awayFor(member, now) < TIMES.idle)
}

export const expiryOf = (room: Room): number => room.daily?.keepUntil ?? room.activeAt + TIMES.idle

/** The next moment at which `catchUp`, a start or expiry may have something to do. */
export function nextWake(room: Room, now: number): number {
  const { race, phase } = room
  const times = [expiryOf(room)]
  // In case the instance that is drawing its puzzle fails.
  if (isReadyToStart(room, now)) times.push(now + TIMES.heartbeat)
  if (race && phase !== 'over') times.push(phase === 'countdown' ? race.startsAt : race.endsAt)
  for (const member of room.daily ? [] : room.members) {
    if (member.offlineSince === undefined) continue
    const isAwaited = isPlaying(member) && awayFor(member, now) < TIMES.grace
    times.push(member.offlineSince + (isAwaited ? TIMES.grace : TIMES.idle))
  }
  return Math.min(...times)
}

/** Without this, a room that a host has named would fill up with people who once looked in. */
function freeSeat(room: Room, now: number): void {
  const isSpare = (member: Member) =>
    member.left ? room.phase === 'over' : !isPlaying(member) && awayFor(member, now) >= TIMES.grace
  const spare = room.members.filter(isSpare).sort((a, b) => awayFor(b, now) - awayFor(a, now))[0]
  if (!spare) {
    const limit = RACE_LIMITS.players
    throw new PuzzleError('room-full', `The room already has ${limit} players.`, { limit })
  }
  room.members = room.members.filter((member) => member !== spare)
}

export function admit(room: Room, { id, name }: Pick<Member, 'id' | 'name'>, now: number): Member {
  let member = room.members.find((known) => known.id === id)
  if (!member) {
    if (room.members.length >= RACE_LIMITS.players) freeSeat(room, now)
    room.members.push((member = { id, name, ready: false }))
  }
  room.activeAt = now
  return Object.assign(member, { name, left: undefined, offlineSince: undefined })
}

export function dismiss(room: Room, member: Member, now: number): void {
  if (member.run?.status === 'playing') member.run.status = 'out'
  Object.assign(member, { left: true, ready: false, offlineSince: now })
  if (!member.run) room.members = room.members.filter((other) => other !== member)
}

export function placeFinisher(race: Race, run: Run, now: number): { place: number; elapsed: number } {
  // Instances' clocks differ a little, and a later place must never show a better time.
  const elapsed = Math.max(now - race.startsAt, race.slowest)
  const place = ++race.finishers
  race.slowest = elapsed
  if (place === 1) {
    race.endsAt = Math.min(race.endsAt, race.startsAt + Math.max(elapsed + TIMES.afterWinner, 2 * elapsed))
  }
  Object.assign(run, { status: 'finished', progress: 100, place, elapsed })
  return { place, elapsed }
}
