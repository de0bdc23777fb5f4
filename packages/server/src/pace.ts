// Rate limits count requests, but one request may cost a hundred times as much as another. So each player's work is
// also charged by its cost, and a player who has used their share of the processor is made to wait.

import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'

export type Pace = ReturnType<typeof createPace>

/** So many milliseconds of work need no rest. A person at play never comes near it. */
const BURST_MS = 100

/** What work is charged where it cannot be timed, in milliseconds. */
export const COSTS = { move: 0.2, request: 1, table: 3, row: 0.01, byte: 0.00002 }

/** How often the thread's load is read. */
const LOAD_GAP_MS = 200

interface Lane {
  last: Promise<unknown>
  waiting: number
  /** The milliseconds of work that had not been rested for, `at` this moment. */
  debt: number
  at: number
}

/** Its result gives the share of the latest moments in which this thread was busy. */
function followLoad(): () => number {
  let [reading, readAt, load] = [performance.eventLoopUtilization(), performance.now(), 0]
  return () => {
    if (performance.now() - readAt < LOAD_GAP_MS) return load
    load = performance.eventLoopUtilization(reading).utilization
    reading = performance.eventLoopUtilization()
    readAt = performance.now()
    return load
  }
}

/**
 * On a thread that is always busy, each millisecond of work takes `fullRest` milliseconds to earn back, in real time.
 * Time that nobody else wants is cheap, so a restore is quick on a quiet server.
 */
export function createPace(fullRest: number, load = followLoad()) {
  const lanes = new Map<string, Lane>()
  const rest = () => fullRest * load() ** 2

  function laneOf(player: string): Lane {
    const now = performance.now()
    let lane = lanes.get(player)
    if (!lane) lanes.set(player, (lane = { last: Promise.resolve(), waiting: 0, debt: 0, at: now }))
    lane.debt = rest() > 0 ? Math.max(0, lane.debt - (now - lane.at) / rest()) : 0
    lane.at = now
    return lane
  }

  const charge = (player: string, milliseconds: number): void => void (laneOf(player).debt += milliseconds)

  /** Lets everybody else go first, and waits for any rest that the player owes. */
  function pause(player: string): Promise<void> {
    const owed = (laneOf(player).debt - BURST_MS) * rest()
    return owed > 0 ? sleep(owed) : nextTurn()
  }

  return {
    pause,
    /** Runs a player's work in order, one piece at a time, however many connections they have. */
    run<T>(player: string, work: () => Promise<T>): Promise<T> {
      const lane = laneOf(player)
      const mustPause = lane.waiting++ > 0 || lane.debt > BURST_MS
      const done = lane.last.then(mustPause ? () => pause(player).then(work) : work)
      const leave = () => lane.waiting--
      lane.last = done.then(leave, leave)
      return done
    },
    charge,
    /** Charges the time until `work` returns, which for an async function is its first `await`. */
    timed<T>(player: string, work: () => T): T {
      const startedAt = performance.now()
      try {
        return work()
      } finally {
        charge(player, performance.now() - startedAt)
      }
    },
    prune(): void {
      for (const [player, { waiting }] of lanes)
        if (waiting === 0 && laneOf(player).debt === 0) lanes.delete(player)
    },
  }
}
