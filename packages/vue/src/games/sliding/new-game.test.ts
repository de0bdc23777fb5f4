import { isSolvable } from '@puzzle-widgets/core'
import { GAP_IN_CORNER } from '../../testing/puzzles.js'
import { eventually, expect, test } from '../../testing/test.js'

test('the size picker runs from 3×3 to 10×10, and shuffling asks first', async ({ host }) => {
  const sliding = await host.sliding({ puzzle: GAP_IN_CORNER })
  await sliding.push(15)
  await sliding.click('new', 'cancel', 'level')
  await sliding.expectMoves(1)
  await expect(sliding.panel.getByRole('button', { name: '×' })).toHaveText(
    [3, 4, 5, 6, 7, 8, 9, 10].map((side) => new RegExp(`^${side}×${side}≈ \\d+ min$`)),
  )
  await sliding.choose('10×10', 'Leave game')
  await expect(sliding.cells).toHaveCount(100)
  await sliding.expectMoves(0)
  const first = sliding.puzzle()
  await sliding.click('new')
  await eventually(() => expect(sliding.values()).not.toEqual(first.tiles))
  expect([first, sliding.puzzle()].map(isSolvable)).toEqual([true, true])

  await host.setProps({ puzzle: null, size: { rows: 2, cols: 5 } })
  await eventually(() => expect(sliding.puzzle()).toMatchObject({ rows: 2, cols: 5 }))
})
