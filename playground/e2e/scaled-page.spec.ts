// Wall displays scale a page of fixed size to the screen, often by more in one direction.
import { boxOf, centreOf } from './support/card.js'
import { TWO_BLANKS } from './support/puzzles.js'
import { expect, test } from './support/test.js'

const SCALES = ['transform: scale(0.5)', 'transform: scale(1.5, 0.6)', 'zoom: 0.5']

for (const scale of SCALES) {
  const content = `#app { ${scale}; transform-origin: 0 0 }`

  test(`under ${scale}, a dragged tile stays under the pointer @sweep`, async ({ host, page }) => {
    const sliding = await host.sliding({ puzzle: '1 2 3/4 0 5/7 8 6' })
    await page.addStyleTag({ content })
    for (const [tile, dx, dy] of [
      [4, 30, 0],
      [2, 0, 30],
    ]) {
      const { x, y } = await centreOf(sliding.tile(tile))
      await page.mouse.move(x, y)
      await page.mouse.down()
      await page.mouse.move(x + dx, y + dy, { steps: 2 })
      await expect
        .poll(() => centreOf(sliding.tile(tile).locator('.pw-tile')))
        .toEqual({ x: expect.closeTo(x + dx, 0), y: expect.closeTo(y + dy, 0) })
      await page.mouse.move(x, y)
      await page.mouse.up()
    }
  })
}

test('with no top layer, the keypad still stands beside its cell', async ({ host, page }) => {
  await page.addInitScript(() => {
    for (const name of ['popover', 'showPopover']) Reflect.deleteProperty(HTMLElement.prototype, name)
  })
  const sudoku = await host.sudoku({ puzzle: TWO_BLANKS })
  await page.addStyleTag({ content: `#app { ${SCALES[1]}; transform-origin: 0 0 }` })
  await sudoku.cell(1).click()
  const [cell, keypad] = [await boxOf(sudoku.cell(1)), await boxOf(sudoku.keypad)]
  expect(keypad.y - cell.y - cell.height).toBeCloseTo(5, 0)
})

test('a flick that leaves the board in one step still slides its tile', async ({ host, page }) => {
  const sliding = await host.sliding({ puzzle: '1 3 4/2 5 6/7 8 0' })
  await page.addStyleTag({ content: `#app { ${SCALES[0]}; transform-origin: 0 0 }` })
  const { x, y } = await centreOf(sliding.tile(8))
  await page.mouse.move(x, y)
  await page.mouse.down()
  await page.mouse.move(x + 300, y)
  await page.mouse.up()
  await sliding.expectMoves(1)
})
