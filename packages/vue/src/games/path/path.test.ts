import { pathGame } from '@puzzle-widgets/core'
import { freezeTime, runFor } from '../../testing/clock.js'
import { openKitGame } from '../../testing/kit-game.js'
import { expect, test } from '../../testing/test.js'
import { isWayBack, routeTo } from './route.js'

const WALLED = '1../.../..2/walls: r1c1-r1c2 r2c2-r2c3'
const stateOf = (text, line) => ({ ...pathGame.rules.start(pathGame.parsePuzzle(text)), line })

test('arrows draw and go back, a wall stops them, and Shift only explores', async ({ host }) => {
  const { card } = await openKitGame(host, 'path', WALLED)
  await card.focusBoard()
  await card.press('ArrowRight')
  await expect(card.status).toHaveText('The line cannot go there.')
  await card.press(
    'ArrowDown',
    'ArrowDown',
    'ArrowRight',
    'ArrowUp',
    'ArrowDown',
    'Shift+ArrowLeft',
    'Shift+ArrowUp',
  )
  await card.expectCells('[data-step]', [0, 3, 6, 7])
  await card.expectCells(':focus', [3])
  await card.press('Enter')
  await card.expectCells('[data-step]', [0, 3])
  expect(card.cellNames()[0]).toBe('row 1, column 1, number 1, step 1 of the line, wall: right')
  await card.press('Control+z')
  await card.expectCells(':focus', [7])
  await card.press('Backspace')
  await expect(card.status).toHaveText('The line ends at row 3, column 1. 6 cells are left.')
})

test('a number out of turn and an early end are named', async ({ host }) => {
  freezeTime()
  const { tap, note } = await openKitGame(host, 'path', '1.2/.../3.4')
  await tap(6)
  await runFor(1000)
  await expect(note).toHaveText('The line must reach 2 before 3.')

  const walled = await openKitGame(host, 'path', WALLED)
  await walled.tap(6, 8)
  await runFor(1000)
  await expect(walled.note).toHaveText('The line must fill every cell before it ends at 2.')
})

test('a jump of the pointer is filled in along its way, and round a wall', () => {
  expect(routeTo(stateOf('1.../..../..../...2', [0]), 7)).toEqual([1, 2, 6, 7])
  expect(routeTo(stateOf(WALLED, [0]), 4)).toEqual([3, 4])
  expect(routeTo(stateOf(WALLED, [0]), 2)).toBeUndefined()
  const curled = stateOf('1../.../..2', [0, 1, 2, 5, 4])
  expect([0, 1, 2, 5, 7].map((cell) => isWayBack(curled, cell))).toEqual([false, false, true, true, false])
})

test('the guided game keeps to its way, and ends', async ({ host }) => {
  const { card, tapInTour } = await openKitGame(host, 'path')
  await card.click('tour')
  await tapInTour(4)
  await expect(card.panel).toContainText('Not that yet.')
  await tapInTour(3, 7, 4, 8, 9, 11, 15, 12)
  await expect(card.button('finish')).toBePresent()
})
