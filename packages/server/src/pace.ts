// Rate limits count requests, but one request may cost a hundred times as much as another. So each player's work is
// also charged by its cost, and a player who has used their share of the processor is made to wait.

import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'

export type Pace = ReturnType<typeof createPace>

/** So many milliseconds of work need no rest. A person at play never comes near it. */
const BURST_MS = 100

/** What work is charged where it cannot be timed, in milliseconds. */
export const COSTS = { move: 0.2, request: 1, table: 3, row: 0.01, byte: 0.00002 }

interface Lane {
  last: Promise<unknown>
  waiting: number
  /** When all of its work so far has been rested for. */
  restedAt: number
}

/** Each millisecond of a player's work takes `rest` milliseconds to earn back, in real time. */
export function createPace(rest: number) {
  const lanes = new Map<string, Lane>()
  const restOwed = ({ restedAt }: Lane) => restedAt - BURST_MS * rest - performance.now()

  function laneOf(player: string): Lane {
    let lane = lanes.get(player)
    if (!lane) lanes.set(player, (lane = { last: Promise.resolve(), waiting: 0, restedAt: 0 }))
    return lane
  }

  /** Lets everybody else go first, and waits for any rest that the player owes. */
  function pause(player: string): Promise<void> {
    const owed = restOwed(laneOf(player))
    return owed > 0 ? sleep(owed) : nextTurn()
  }

  return {
    pause,
    /** Runs a player's work in order, one piece at a time, however many connections they have. */
    run<T>(player: string, work: () => Promise<T>): Promise<T> {
      const lane = laneOf(player)
      const mustPause = lane.waiting++ > 0 || restOwed(lane) > 0
      const done = lane.last.then(mustPause ? () => pause(player).then(work) : work)
      const leave = () => lane.waiting--
      lane.last = done.then(leave, leave)
      return done
    },
    charge(player: string, milliseconds: number): void {
      const lane = laneOf(player)
      lane.restedAt = Math.max(lane.restedAt, performance.now()) + milliseconds * rest
    },
    prune(): void {
      for (const [player, { waiting, restedAt }] of lanes)
        if (waiting === 0 && restedAt < performance.now()) lanes.delete(player)
    },
  }
}
