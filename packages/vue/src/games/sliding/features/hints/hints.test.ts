import { TWO_SLIDES } from '../../../../testing/puzzles.js'
import { expect, test } from '../../../../testing/test.js'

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
