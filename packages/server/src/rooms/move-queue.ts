import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import type { RaceIntent } from '@puzzle-widgets/core/internal/race'
import type { Visitor } from '../visitor.js'
import type { Board } from './board.js'

/** A `play` request that is waiting for its commit. */
export interface Play {
  visitor: Visitor
  room: string
  race: string
  from: number
  intents: RaceIntent[]
  /** After the intents. */
  board: Board
  arrivedAt: number
  /** How many groups have found its room locked. */
  misses: number
  resolve(value: null): void
  reject(error: unknown): void
}

export type MoveQueue = ReturnType<typeof createMoveQueue>

/** Keeps a transaction short. More than this make another group at once. */
const GROUP_SIZE = 500
/** In ms. A shared database costs five round trips for each group, so its groups may gather for longer. */
const PAUSE = { perMove: 5, most: 35, mostIfShared: 55 }

/**
 * Hands moves to `commit` in groups, one group at a time. It answers them and returns those to try again.
 * A lone move goes at once. The larger the last group was, the longer the next one gathers.
 */
export function createMoveQueue(commit: (group: Play[]) => Promise<Play[]>, isShared = false) {
  const longestPause = isShared ? PAUSE.mostIfShared : PAUSE.most
  const waiting: Play[] = []
  let running = false

  async function run(): Promise<void> {
    running = true
    while (waiting.length > 0) {
      await nextTurn()
      const startedAt = performance.now()
      const group = waiting.splice(0, GROUP_SIZE)
      const again = await commit(group)
      waiting.unshift(...again)
      const crowd = group.length - 1 + again.length
      const pause = Math.min(longestPause, crowd * PAUSE.perMove) - (performance.now() - startedAt)
      if (pause > 0 && waiting.length < GROUP_SIZE) await sleep(pause)
    }
    running = false
  }

  return {
    add(play: Play): void {
      waiting.push(play)
      if (!running) void run()
    },
  }
}
