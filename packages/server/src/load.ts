import { PuzzleError } from '@puzzle-widgets/core'
import type { RoomView } from '@puzzle-widgets/core/internal/race'
import { TIMES } from './limits.js'
import type { Config } from './options.js'
import type { Clock } from './time/clock.js'

export type Load = ReturnType<typeof createLoad>

/** Fewer late moves than this are a hiccup, and turning others away would not help them. */
const CROWD = 200
const LOG_GAP = 10_000

/** Knows how hard this instance is working, and turns new races away before the running ones suffer. */
export function createLoad({ capacity, logger }: Config, clock: Clock, watchersOf: (room: string) => number) {
  /** How many are playing in each room, on whichever instance. */
  const playing = new Map<string, number>()
  let late: { since: number; moves: number } | undefined
  let strainedAt = -Infinity
  let failedAt = -Infinity
  let loggedAt = -Infinity

  const isWithin = (span: number, time: number) => Math.abs(clock.now() - time) < span

  function racersHere(): number {
    let racers = 0
    for (const [room, count] of playing) racers += Math.min(count, watchersOf(room))
    return racers
  }

  function refusal(): PuzzleError | undefined {
    const racers = racersHere()
    const isStrained = isWithin(TIMES.strain, strainedAt)
    if (racers < capacity && !isStrained) return undefined
    if (!isWithin(LOG_GAP, loggedAt)) {
      loggedAt = clock.now()
      logger.warn({ racers, capacity, movesAreLate: isStrained }, 'refusing new races')
    }
    const message = 'The server is running as many races as it can. Try again in a minute.'
    return new PuzzleError('server-full', message, { limit: capacity })
  }

  return {
    follow(room: string, { players }: RoomView): void {
      const here = players.filter(({ online }) => online)
      // Those who only wait for their puzzle to be drawn have been let in already.
      const isStarting = here.length > 1 && here.every(({ ready }) => ready)
      const count = here.filter(({ status }) => isStarting || status === 'playing').length
      if (count > 0) playing.set(room, count)
      else playing.delete(room)
    },
    forget: (room: string) => void playing.delete(room),
    /** The end of a race can be missed while the database is away. */
    prune(): void {
      for (const room of playing.keys()) if (watchersOf(room) === 0) playing.delete(room)
    },

    /** `oldest` is when the first of these moves arrived. */
    noteCommit(moves: number, oldest: number): void {
      const now = clock.now()
      failedAt = -Infinity
      if (now - oldest <= TIMES.late) return void (late = undefined)
      late = { since: late?.since ?? now, moves: (late?.moves ?? 0) + moves }
      if (now - late.since >= TIMES.strain && late.moves >= CROWD) strainedAt = now
    },
    noteFailure: () => void (failedAt = clock.now()),
    areMovesFailing: () => isWithin(TIMES.failure, failedAt),

    refusal,
    /** Throws if there is no room for another race. */
    admit(): void {
      const error = refusal()
      if (error) throw error
    },
  }
}
