// A room is stored as JSON in this shape, so changing it takes a migration. Times count from 1970.

import type { Attempt, Racer, RaceSettings, RoomView } from '@puzzle-widgets/core/internal/race'

/** One player's part in the present race. */
export interface Run {
  status: Exclude<Racer['status'], 'waiting'>
  /** How many intents have been accepted. */
  moves: number
  progress: number
  place?: number
  elapsed?: number
}

export interface Member {
  id: string
  name: string
  ready: boolean
  /** Absent while online. */
  offlineSince?: number
  /** Has the room open in more than one window. */
  hasWindows?: true
  /** Gone, and listed only for their part in the present race. */
  left?: true
  run?: Run
}

export interface Race {
  id: string
  puzzle: unknown
  startsAt: number
  endsAt: number
  /** How many have finished, and the time of the last of them. Finishers may since have lost their seats. */
  finishers: number
  slowest: number
}

export interface Room {
  id: string
  team: string
  code: string
  maker: string
  settings: RaceSettings
  /** The room is the record that the attempt was made, so it outlasts its date. */
  daily?: { date: string; keepUntil: number }
  revision: number
  activeAt: number
  phase: RoomView['phase']
  members: Member[]
  race?: Race
}

export const isOnline = (member: Member): boolean => member.offlineSince === undefined

export const isPlaying = (member: Member): boolean => member.run?.status === 'playing'

export const memberOf = (room: Room, player: string): Member | undefined =>
  room.members.find(({ id, left }) => id === player && !left)

function viewMember(member: Member): Racer {
  const { id, name, ready, run, left } = member
  const { status = 'waiting', progress = 0, place, elapsed } = run ?? {}
  return { id, name, online: isOnline(member), hasLeft: left, ready, status, progress, place, elapsed }
}

export function viewRoom(room: Room, now: number): RoomView {
  const { code, revision, settings, phase, race } = room
  return {
    code,
    revision,
    settings,
    phase,
    daily: room.daily?.date,
    players: room.members.map(viewMember),
    race: race && {
      id: race.id,
      clock: now - race.startsAt,
      deadline: race.endsAt - race.startsAt,
      puzzle: phase === 'countdown' ? undefined : race.puzzle,
    },
  }
}

const ATTEMPT_STATUS = { playing: 'playing', finished: 'won', out: 'lost' } as const

/** For a daily puzzle's room, once it has started. */
export function viewAttempt({ daily, settings, members, code }: Room): Attempt | undefined {
  const run = members[0]?.run
  if (!daily || !run) return undefined
  return {
    settings,
    date: daily.date,
    status: ATTEMPT_STATUS[run.status],
    progress: run.progress,
    elapsed: run.elapsed,
    code,
  }
}
