import { TWO_BLANKS, TWO_SLIDES } from '../../testing/puzzles.js'
import { SlidingCard } from '../../testing/sliding-card.js'
import { SudokuCard } from '../../testing/sudoku-card.js'
import { expect, test } from '../../testing/test.js'

test('a first visit offers the guided game, once for each user and game, and stores nothing for it', async ({
  host,
}) => {
  const card = await host.sudoku({ userId: 'ann' })
  await expect(card.button('tour')).toHaveText('Learn to play')
  expect((await host.store.list('')).filter(({ value }) => value.values)).toEqual([])
  await host.reload()
  await expect(card.button('tour')).toHaveCount(0)
  await host.setProps({ userId: 'bob' })
  await expect(card.button('tour')).toHaveCount(1)
  await host.sliding({ userId: 'ann' })
  await expect(card.button('tour')).toHaveCount(1)
})

test('the offer blocks nothing, and goes with the first move', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: TWO_BLANKS })
  await expect(sudoku.button('tour')).toHaveCount(1)
  await sudoku.pick({ cell: 0, digit: 1 })
  await sudoku.expectState('playing')
  await expect(sudoku.button('tour')).toHaveCount(0)
})

test('without `help` there is no offer, key or menu item', async ({ host }) => {
  const sudoku = await host.sudoku({ features: { help: false } })
  await sudoku.pressAt(0, '?')
  await sudoku.click('menu')
  await expect(sudoku.panel).toHaveAccessibleName('Menu')
  await expect(sudoku.root.locator('[data-action=help], [data-action=tour]')).toHaveCount(0)
})

test('the guided Sudoku explains a clash, and leaves the real game as it was', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: TWO_BLANKS })
  await sudoku.click('tour')
  const tour = new SudokuCard(sudoku.panel)
  await expect(tour.status).toContainText('the top row lacks')
  await tour.pick({ cell: 2, digit: 1 })
  await expect(tour.status).toHaveText('1 is already in row 1. Try another digit.')
  await tour.pick({ cell: 2, digit: 3 })
  await expect(tour.status).toContainText('left column')
  await tour.enter(...tour.answers())
  await tour.click('finish')
  await sudoku.expectState('ready')
  expect([...host.events('start'), ...host.events('end')]).toEqual([])
})

test('the guided sliding puzzle takes only the moves that lead on', async ({ host }) => {
  const sliding = await host.sliding({ puzzle: TWO_SLIDES })
  await sliding.click('tour')
  const tour = new SlidingCard(sliding.panel)
  await tour.push(7)
  await expect(tour.status).toContainText('Not that one yet.')
  for (let taps = 0; taps < 9; taps++) await tour.root.locator('[data-hint]').click()
  await tour.expectBoard('1 2 3/4 5 6/7 8 0')
  await tour.click('finish')
  await sliding.expectBoard(TWO_SLIDES)
})

test.for([
  ['classic', ['Row', 'Column', 'Box']],
  ['latin', ['Row', 'Column']],
  ['diagonal', ['Row', 'Column', 'Box', 'Diagonal']],
])('the help pictures the rules of a %s puzzle', async ([variant, units], { host }) => {
  const sudoku = await host.sudoku({ variant, size: 6 })
  await sudoku.pressAt(0, '?')
  await expect(sudoku.panel).toContainText('from 1 to 6')
  await expect(sudoku.panel.locator('figcaption')).toHaveText(units)
})

test('the sliding help teaches the method, and lists no key that is off', async ({ host }) => {
  const sliding = await host.sliding({ features: { hints: false } })
  await sliding.click('menu', 'help')
  await expect(sliding.panel).toContainText('Solve it row by row')
  await expect(sliding.panel).toContainText('Pause or resume')
  await expect(sliding.panel).not.toContainText('Get a hint')
})

test('the Sudoku help lists the key of a pen once its setting is on', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: TWO_BLANKS })
  await sudoku.toggleSetting('Cell colours')
  await sudoku.click('menu', 'help')
  await expect(sudoku.panel).toContainText('OCell colours')
  await expect(sudoku.panel).not.toContainText('MCentre notes')
})
