import { solveSliding } from '@puzzle-widgets/core'
import { freezeTime } from './support/clock.js'
import { GAP_IN_CORNER, TWO_SLIDES } from './support/puzzles.js'
import { expect, test } from './support/test.js'

const EIGHT_SLIDES = '4 1 3/7 2 6/5 8 0'
/** The time between two moves of a solution, at normal speed. */
const STEP_MS = 320

test('a hint marks a tile and moves nothing, and follows a player who strays', async ({ host }) => {
  const sliding = await host.sliding({ puzzle: TWO_SLIDES })
  await sliding.click('hint')
  await expect(sliding.tile(7)).toHaveAttribute('data-hint')
  await sliding.expectBoard(TWO_SLIDES)
  await sliding.push(4)
  await sliding.expectCells('[data-hint]', [])
  await sliding.click('hint')
  await expect(sliding.status).toHaveText('Move 4 up.')
})

test('hints on a large board come at once while followed, and end in a win', async ({ host, page }) => {
  const sliding = await host.sliding({ size: 5, seed: 'circles' })
  const planned = solveSliding(await sliding.puzzle()).moves.length
  await sliding.click('hint')
  await expect(sliding.status).toContainText('Move')

  // The loop waits only for Vue to draw, so a hint that went back to the worker would not be there in time.
  const followed = await page.evaluate(async (limit) => {
    for (let moves = 0; moves <= limit; moves++) {
      const marked = document.querySelector<HTMLElement>('[data-hint]')
      if (!marked) return moves
      await marked.click()
      await document.querySelector<HTMLElement>('[data-action=hint]')?.click()
    }
    return Infinity
  }, planned)
  expect(followed).toBe(planned)
  await sliding.expectState('won')
  await expect(sliding.figure('Best known')).toHaveText(/^\d+$/)
})

test('"Solve it" can be paused, stepped and sped up, and is no win', async ({ host, page }) => {
  await freezeTime(page)
  const sliding = await host.sliding({ puzzle: EIGHT_SLIDES })
  await sliding.click('menu', 'reveal')
  await sliding.expectState('revealed')
  await page.clock.runFor(STEP_MS)
  await sliding.expectMoves(1)

  await sliding.click('playback')
  await page.clock.runFor(10 * STEP_MS)
  await expect(sliding.status).toContainText('Step 1 of 8.')
  await sliding.click('next', 'next', 'previous')
  await sliding.expectMoves(2)

  await sliding.click('speed', 'playback')
  await page.clock.runFor(3 * STEP_MS)
  await sliding.expectBoard('1 2 3/4 5 6/7 8 0')
  await sliding.expectState('revealed')
  expect(await host.events('complete')).toEqual([])
})

test('the result compares with the shortest, and replays the player’s own game', async ({ host, page }) => {
  await freezeTime(page)
  const sliding = await host.sliding({ puzzle: TWO_SLIDES })
  await sliding.push(4)
  await page.clock.runFor(2000)
  await sliding.push(4, 8)
  for (const [label, value] of Object.entries({ Moves: '4', Shortest: '2', Runs: '3', 'Moves/s': '2.0' })) {
    await expect(sliding.figure(label), label).toHaveText(value)
  }

  await sliding.click('replay')
  await sliding.expectBoard(TWO_SLIDES)
  await sliding.click('next')
  await sliding.expectBoard('1 2 3/0 5 6/4 7 8')
  await sliding.click('playback')
  await page.clock.runFor(3000)
  await sliding.expectBoard('1 2 3/4 5 6/7 8 0')
  expect(await host.events('complete')).toHaveLength(1)
})

test('a new game ends a playback', async ({ host }) => {
  const sliding = await host.sliding({ puzzle: GAP_IN_CORNER })
  await sliding.click('menu', 'reveal')
  await expect(sliding.button('playback')).toBeVisible()
  await sliding.click('level')
  await sliding.choose('3×3')
  await sliding.expectState('ready')
  await expect(sliding.cells).toHaveCount(9)
  await expect(sliding.button('playback')).toBeHidden()
})
