import { GAP_IN_CORNER, TWO_SLIDES } from '../../../testing/puzzles.js'
import { expect, test } from '../../../testing/test.js'

test('a click slides a whole run, which counts both ways and is undone as one', async ({ host }) => {
  const sliding = await host.sliding({ puzzle: GAP_IN_CORNER })
  await sliding.push(13, 5)
  await sliding.expectBoard('2 3 1 4/0 6 7 8/5 10 11 12/9 13 14 15')
  await expect(sliding.counter).toHaveText('5 moves · 2 runs')
  await sliding.click('undo', 'undo')
  await sliding.expectBoard(GAP_IN_CORNER)
  await sliding.click('redo')
  await sliding.expectBoard('2 3 1 4/5 6 7 8/9 10 11 12/0 13 14 15')
  await sliding.expectMoves(3)
})

test('with the gap in each corner, the two blocked arrows count nothing', async ({ host }) => {
  const sliding = await host.sliding({ puzzle: GAP_IN_CORNER })
  await sliding.focusBoard()
  const corners = [
    { gap: 15, blocked: ['ArrowUp', 'ArrowLeft'], onward: 'ArrowRight' },
    { gap: 12, blocked: ['ArrowUp', 'ArrowRight'], onward: 'ArrowDown' },
    { gap: 0, blocked: ['ArrowDown', 'ArrowRight'], onward: 'ArrowLeft' },
    { gap: 3, blocked: ['ArrowDown', 'ArrowLeft'], onward: 'ArrowUp' },
  ]
  for (const [index, { gap, blocked, onward }] of corners.entries()) {
    await sliding.press(...blocked)
    await expect(sliding.status).toContainText('No tile can move')
    await sliding.expectCells('[data-value="0"]:focus', [gap])
    await sliding.expectMoves(3 * index)
    await sliding.press(onward, onward, onward)
  }
  expect(host.events('error')).toEqual([])
})

test('with `arrow-keys="focus"` arrows choose a tile, and Enter slides it', async ({ host }) => {
  const sliding = await host.sliding({ puzzle: TWO_SLIDES, arrowKeys: 'focus' })
  await sliding.focusBoard()
  await sliding.press('Control+Home', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowRight')
  await sliding.expectMoves(0)
  await sliding.press('Enter')
  await sliding.expectState('won')
})
