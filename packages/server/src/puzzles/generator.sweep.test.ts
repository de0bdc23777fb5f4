import { expect, it } from 'vitest'
import { runNode } from '../testing/process.js'

// The thread exists only in the build, so this runs the built files in a process of their own.
const SCRIPT = `
  import { starsGame, sudokuGame } from '@puzzle-widgets/core'
  import { createGenerator } from './dist/puzzles/generator.js'

  const generator = createGenerator()
  async function draw(game, settings) {
    let hasTurned = false
    setImmediate(() => (hasTurned = true))
    const puzzle = await generator.draw(game, settings)
    return { size: puzzle.size, status: game.solve?.(puzzle).status, hasTurned }
  }
  const own = { ...starsGame, generate: () => starsGame.generate({ size: 6, seed: 1 }) }
  const failed = await draw(sudokuGame, { size: 4, difficulty: 'master' }).then(() => false, () => true)
  const drawn = await Promise.all([7, 8].map((size) => draw(starsGame, { size })))
  console.log(JSON.stringify({ failed, drawn, own: await draw(own, { size: 8 }) }))
  await generator.close()`

it('draws core’s puzzles while the main thread goes on, outlives a failure, and lets the process end', async () => {
  const { exited, output } = runNode(['--input-type=module', '--eval', SCRIPT])
  expect(await exited, output.errors).toBe(0)
  expect(JSON.parse(output.lines[0])).toEqual({
    failed: true,
    drawn: [7, 8].map((size) => ({ size, status: 'unique', hasTurned: true })),
    own: { size: 6, status: 'unique', hasTurned: false },
  })
})
