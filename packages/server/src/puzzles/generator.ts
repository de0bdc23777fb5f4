import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { Worker } from 'node:worker_threads'
import type { GameDefinition, GameSettings } from '@puzzle-widgets/core'
import { GAMES, parseSettings } from '@puzzle-widgets/core/internal'
import { randomId } from '../random-id.js'
import type { Order } from './thread.js'

export type Generator = ReturnType<typeof createGenerator>

const THREAD_FILE = new URL('./thread.js', import.meta.url)
/** An idle thread gives its memory back after this. */
const IDLE_MS = 10_000

const isFromCore = (game: GameDefinition) =>
  GAMES.some(({ name, generate }) => name === game.name && generate === game.generate)

/** Draws puzzles. A hard one takes a quarter of a second, which nobody's move should wait for. */
export function createGenerator() {
  // A server that is bundled, or run from its sources, has no such file.
  const hasThread = existsSync(THREAD_FILE)
  let thread: Worker | undefined
  let idleTimer: NodeJS.Timeout | undefined
  let isClosed = false
  let last: Promise<unknown> = Promise.resolve()

  function stopThread(): void {
    clearTimeout(idleTimer)
    void thread?.terminate()
    thread = undefined
  }

  async function askThread(order: Order): Promise<unknown> {
    if (isClosed) throw new Error('The server is stopping.')
    clearTimeout(idleTimer)
    thread ??= new Worker(THREAD_FILE, { execArgv: [], resourceLimits: { maxYoungGenerationSizeMb: 4 } })
    thread.postMessage(order)
    const [puzzle] = await once(thread, 'message')
    idleTimer = setTimeout(stopThread, IDLE_MS)
    return puzzle
  }

  return {
    /** The seed is forgotten at once, so that nobody can make the puzzle ahead of the start. */
    async draw(game: GameDefinition, settings: GameSettings): Promise<unknown> {
      const options = { ...parseSettings(game, settings), seed: randomId() }
      // A host's own function cannot be sent to another thread.
      if (!hasThread || !isFromCore(game)) return game.generate(options)
      const drawing = last.then(() => askThread({ game: game.name, options }))
      last = drawing.catch(stopThread)
      return drawing
    },
    async close(): Promise<void> {
      isClosed = true
      await last
      stopThread()
    },
  }
}
