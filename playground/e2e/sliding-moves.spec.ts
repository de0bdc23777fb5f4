import { isSolvable } from '@puzzle-widgets/core'
import { holdAnimations, movingCells } from './support/animations.js'
import { centreOf } from './support/card.js'
import { GAP_IN_CORNER, TWO_SLIDES } from './support/puzzles.js'
import { expect, test } from './support/test.js'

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

test('a tile that cannot move shakes, says why and counts nothing', async ({ host, page }) => {
  const sliding = await host.sliding({ puzzle: GAP_IN_CORNER })
  await holdAnimations(page)
  await sliding.push(6, 0)
  await expect(sliding.status).toHaveText('6 is not in line with the gap.')
  expect(await movingCells(page)).toEqual([5])
  await sliding.expectMoves(0)
  await sliding.expectState('ready')
})

test('with the gap in each corner, the two blocked arrows count nothing', async ({ host }) => {
  const sliding = await host.sliding({ puzzle: GAP_IN_CORNER })
  await sliding.tabTo()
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
  expect(await host.events('error')).toEqual([])
})

test('tiles glide, and no input waits for them', async ({ host, page }) => {
  const sliding = await host.sliding({ puzzle: GAP_IN_CORNER })
  await holdAnimations(page)
  await sliding.push(14)
  expect(await movingCells(page)).toEqual([14, 15])
  await sliding.press('ArrowDown', 'ArrowRight', 'ArrowUp')
  await sliding.expectBoard('2 3 1 4/5 6 7 8/13 9 11 12/0 10 14 15')
})

test('a click counts for the cell under it, whichever tile is gliding past', async ({ host, page }) => {
  const sliding = await host.sliding({ puzzle: GAP_IN_CORNER })
  const points = await Promise.all([13, 14, 10].map((cell) => centreOf(sliding.cell(cell))))
  await holdAnimations(page)
  for (const { x, y } of points) await page.mouse.click(x, y)
  await sliding.expectBoard('2 3 1 4/5 6 7 8/9 10 0 12/13 14 11 15')
  await sliding.expectMoves(4)
})

test('with `arrow-keys="focus"` arrows choose a tile, and Enter slides it', async ({ host }) => {
  const sliding = await host.sliding({ puzzle: TWO_SLIDES, arrowKeys: 'focus' })
  await sliding.tabTo()
  await sliding.press('Control+Home', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowRight')
  await sliding.expectMoves(0)
  await sliding.press('Enter')
  await sliding.expectState('won')
})

test('the size picker runs from 3×3 to 10×10, and shuffling asks first', async ({ host }) => {
  const sliding = await host.sliding({ puzzle: GAP_IN_CORNER })
  await sliding.push(15)
  await sliding.click('new', 'cancel', 'level')
  await sliding.expectMoves(1)
  await expect(sliding.panel.getByRole('button', { name: '×' })).toHaveText(
    [3, 4, 5, 6, 7, 8, 9, 10].map((side) => `${side}×${side}`),
  )
  await sliding.choose('10×10', 'Leave game')
  await expect(sliding.cells).toHaveCount(100)
  await sliding.expectMoves(0)
  const first = await sliding.puzzle()
  await sliding.click('new')
  await expect.poll(() => sliding.values()).not.toEqual(first.tiles)
  expect([first, await sliding.puzzle()].map(isSolvable)).toEqual([true, true])

  await host.setProps({ puzzle: null, size: { rows: 2, cols: 5 } })
  await expect.poll(() => sliding.puzzle()).toMatchObject({ rows: 2, cols: 5 })
})

test('tiles that are home are marked, and layers can be coloured', async ({ host }) => {
  const sliding = await host.sliding({ puzzle: TWO_SLIDES })
  const fillsOf = (...tiles: number[]) =>
    Promise.all(
      tiles.map((tile) =>
        sliding.tile(tile).evaluate((cell) => getComputedStyle(cell.children[0], '::before').backgroundColor),
      ),
    ).then((fills) => new Set(fills).size)

  await sliding.expectCells('[data-home]', [0, 1, 2, 3, 4, 5])
  expect([await fillsOf(1, 4), await fillsOf(4, 7)]).toEqual([1, 2])
  await sliding.toggleSetting('Colour by layer')
  expect([await fillsOf(1, 2, 3), await fillsOf(4, 7), await fillsOf(1, 4, 5, 8)]).toEqual([1, 1, 4])
})
