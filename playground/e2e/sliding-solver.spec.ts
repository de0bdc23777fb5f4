import { solveSliding } from '@puzzle-widgets/core'
import { expect, test } from './support/test.js'

test('hints on a large board come at once while followed, and end in a win @sweep', async ({
  host,
  page,
}) => {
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
