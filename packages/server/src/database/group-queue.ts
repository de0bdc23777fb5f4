import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'

export interface GroupQueue<Write> {
  add(write: Write): void
}

/** Keeps a transaction short. More than this make another group at once. */
const GROUP_SIZE = 500
/** In ms. A shared database costs five round trips for each group, so its groups may gather for longer. */
const PAUSE = { own: { perWrite: 5, most: 35 }, shared: { perWrite: 20, most: 55 } }

/**
 * Hands writes to `commit` in groups, one group at a time. It answers them and returns those to try again.
 * A lone write goes at once. The larger the last group was, the longer the next one gathers.
 */
export function createGroupQueue<Write>(
  commit: (group: Write[]) => Promise<Write[]>,
  isShared = false,
): GroupQueue<Write> {
  const { perWrite, most } = PAUSE[isShared ? 'shared' : 'own']
  const waiting: Write[] = []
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
      const pause = Math.min(most, crowd * perWrite) - (performance.now() - startedAt)
      if (pause > 0 && waiting.length < GROUP_SIZE) await sleep(pause)
    }
    running = false
  }

  return {
    add(write: Write): void {
      waiting.push(write)
      if (!running) void run()
    },
  }
}
