import type { GameDefinition } from '@puzzle-widgets/core'
import type { Generate } from '../game/puzzle-source.js'
import type { Pool } from '../workers/pool.js'
import type { LoadWorker } from '../workers/runner.js'
import { useWorker } from '../workers/useWorker.js'

/** Makes the composable that generates a game's puzzles. Those above its usual size come from a worker. */
export function generatorOf(game: GameDefinition, workers: readonly LoadWorker[]): () => Generate<unknown> {
  const tasks = { generate: (options: object) => game.generate(options) }
  let pool: Pool<typeof tasks> | undefined

  async function loadPool() {
    const { createPool } = await import('../workers/pool.js')
    return { default: (pool ??= createPool({ workers, local: async () => ({ tasks }) })) }
  }

  return () => {
    const run = useWorker(loadPool)
    return (options, signal) =>
      Number(options.size) > Number(game.settings.size?.usual)
        ? run('generate', options, signal)
        : game.generate(options)
  }
}
