import { freezeTime, runFor } from '../../testing/clock.js'
import { openKitGame } from '../../testing/kit-game.js'
import { expect, test } from '../../testing/test.js'

const SMALL = '?s . ./. . 3/2w . .'

test('keys span a rectangle and say its area, and Escape calls it off', async ({ host }) => {
  const { card } = await openKitGame(host, 'rectangles', SMALL)
  await card.focusBoard()
  await card.press('Enter', 'ArrowRight', 'ArrowDown')
  await expect(card.status).toHaveText('2 wide, 2 high: 4 cells.')
  await expect(card.board.locator('[data-area]')).toHaveText('4')
  await card.press('Escape')
  await expect(card.board.locator('[data-area]')).toHaveCount(0)
  await card.press('Enter', 'Control+Home', 'Enter')
  await card.expectCells('[data-box]', [0, 1, 3, 4])
  expect(card.cellNames()[0]).toBe(
    'row 1, column 1, clue: any area, square, in a rectangle 2 wide and 2 high',
  )
  await card.press('Delete')
  await card.expectCells('[data-box]', [])
})

test('a tap removes a rectangle, and a single cell is drawn only for a clue that allows it', async ({
  host,
}) => {
  const { card, tap } = await openKitGame(host, 'rectangles', SMALL)
  await tap(6, 7, 1, 1, 5, 5, 0, 0)
  await card.expectCells('[data-box]', [0, 6, 7])
  await tap(7)
  await card.expectCells('[data-box]', [0])
})

test('a rectangle that does not suit its clue says why', async ({ host }) => {
  freezeTime()
  const { tap, note } = await openKitGame(host, 'rectangles', SMALL)
  await tap(2, 5)
  await runFor(1000)
  await expect(note).toHaveText('The clue says 3, and this rectangle has 2.')
})

test('the guided game ends', async ({ host }) => {
  const { card, tapInTour } = await openKitGame(host, 'rectangles')
  await card.click('tour')
  await tapInTour(0, 5, 8, 14, 2, 6, 3, 15)
  await expect(card.button('finish')).toBePresent()
})
