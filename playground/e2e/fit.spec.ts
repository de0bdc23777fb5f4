import { boxOf, Card } from './support/card.js'
import { cutOff, giveBox } from './support/fit.js'
import { positionNeeding } from './support/puzzles.js'
import { expect, test } from './support/test.js'
import { SAMPLED_TOURS, TOURS } from './support/tours.js'

test.use({ contextOptions: { reducedMotion: 'reduce' }, viewport: { width: 1300, height: 950 } })

const sized = (width, height, property = 'height') => `width: ${width}px; ${property}: ${height}px`
const resize = (card, css) => card.root.evaluate((root, styles) => (root.style.cssText = styles), css)

for (const [width, height] of [
  [220, 260],
  [467, 310],
  [360, 260],
  [340, 340],
  [260, 700],
  [1200, 300],
]) {
  for (const [name, tour] of Object.entries(TOURS)) {
    const tag = width === 220 && SAMPLED_TOURS.includes(name) ? [] : '@sweep'
    test(`${name}: every state fits ${width}×${height}`, { tag }, async ({ host, page }) => {
      await giveBox(page, sized(width, height))
      await tour(host, async (state) => {
        expect.soft(await cutOff(host.root()), state).toEqual([])
        expect.soft(await boxOf(host.root()), state).toMatchObject({ width, height })
      })
    })
  }
}

const CARDS = {
  'a Sudoku': { is: 'SudokuWidget' },
  'a Sudoku with every row': {
    is: 'SudokuWidget',
    keypad: 'docked',
    opponent: 'easy',
    maxMistakes: 3,
    variant: 'diagonal',
  },
  'a 16×16': { is: 'SudokuWidget', size: 16 },
  'a sliding puzzle': { is: 'SlidingPuzzleWidget', size: { rows: 3, cols: 6 }, opponent: true },
  'the solver': { is: 'SudokuSolver' },
  'the records': { is: 'PuzzleRecords' },
  'a race': { is: 'PuzzleRace', userName: 'Ann' },
  'a race’s lobby': { is: 'PuzzleRace', userName: 'Ann', room: 'fit', start: '[data-action=ready]' },
  'the team’s leaderboard': { is: 'TeamLeaderboard', userName: 'Ann' },
  'a race in play': { is: 'TeamLeaderboard', userName: 'Ann', press: 'daily', start: '[role=grid]' },
}
/** In the smallest box, under an opponent's lanes and over a keypad. */
const SMALLEST_BOARD = 90
const WIDTHS = [220, 260, 300, 340, 360, 467, 705, 1100]
const HEIGHTS = [260, 310, 360, 500, 900]

for (const [name, { press, start, ...props }] of Object.entries(CARDS)) {
  const tag = name === 'a Sudoku' ? [] : '@sweep'
  test(`${name} follows its box through a sweep of sizes`, { tag }, async ({ host, page }) => {
    await giveBox(page, '')
    await host.open(props)
    const card = new Card(host.root())
    if (press) await card.click(press)
    if (start) await card.root.locator(start).waitFor()
    for (const width of WIDTHS) {
      for (const height of HEIGHTS) {
        await resize(card, sized(width, height))
        expect.soft(await cutOff(card.root), `${width}×${height}`).toEqual([])
        expect.soft(await boxOf(card.root)).toMatchObject({ height, ...(width < 720 && { width }) })
        if (props.is === 'SudokuWidget')
          expect.soft((await boxOf(card.board)).width, `${width}×${height}`).toBeGreaterThan(SMALLEST_BOARD)
      }
    }
  })
}

test('`max-height` limits a card without stretching it, and a wide box is filled', async ({ host, page }) => {
  await giveBox(page, 'width: 400px')
  const card = await host.sudoku()
  const natural = await boxOf(card.root)
  await resize(card, sized(400, 900, 'max-height'))
  expect(await boxOf(card.root)).toEqual(natural)

  await resize(card, sized(1100, 300, 'max-height'))
  await expect.poll(() => boxOf(card.root)).toMatchObject({ width: 1100, height: 300 })
  const board = await boxOf(card.board)
  expect(board.height).toBeGreaterThan(240)
  for (const part of [card.keypad, card.status, card.button('undo')])
    expect((await boxOf(part)).x).toBeGreaterThan(board.x + board.width)

  await resize(card, 'width: 1100px')
  await expect.poll(() => boxOf(card.root)).toMatchObject({ width: 720 })
  await resize(card, sized(1100, 940, 'min-height'))
  expect(await cutOff(card.root)).toEqual([])
  expect(await boxOf(card.root)).toMatchObject({ width: 720, height: 940 })
  await resize(card, 'width: 180px')
  expect(await cutOff(card.root)).toEqual([])
  expect(await boxOf(card.root)).toMatchObject({ width: 180 })
})

test('no message resizes the board, and no setting or result resizes a card', async ({ host, page }) => {
  await giveBox(page, 'width: 260px')
  const puzzle = positionNeeding('skyscraper').puzzle
  await host.open({ is: 'SudokuWidget', puzzle }, { is: 'PuzzleRecords' })
  const [sudoku, records] = [new Card(host.root(0)), new Card(host.root(1))]
  const boxes = () => Promise.all([sudoku.root, records.root].map(boxOf))
  const [cards, board] = [await boxes(), await boxOf(sudoku.board)]

  await sudoku.click('hint', 'continue')
  await expect(sudoku.status).toContainText('Skyscraper')
  expect(await boxOf(sudoku.board)).toEqual(board)
  expect(await cutOff(sudoku.root)).toEqual([])

  await sudoku.toggleSetting('Keep the keypad below')
  await sudoku.click('menu', 'opponent')
  await sudoku.choose('Easy')
  await expect(sudoku.root.getByRole('progressbar')).toHaveCount(2)
  await records.root
    .locator('input[type=file]')
    .setInputFiles('../packages/core/src/saves/fixtures/backup-v1.json')
  await expect(records.root.getByRole('combobox')).toBeVisible()
  expect(await boxes()).toEqual(cards)
})

for (const [width, height] of [
  [340, 340],
  [260, 320],
  [700, 300],
]) {
  test(`the menu and the levels need no scrolling in ${width}×${height}`, async ({ host, page }) => {
    await giveBox(page, sized(width, height))
    for (const open of [() => host.sudoku(), () => host.sliding()]) {
      const card = await open()
      for (const [action, title] of Object.entries({ menu: 'Menu', level: 'New game' })) {
        await card.click(action)
        await expect(card.panel).toHaveAccessibleName(title)
        const panel = await boxOf(card.panel)
        const last = await boxOf(card.panel.getByRole('button').last())
        expect(last.y + last.height, title).toBeLessThan(panel.y + panel.height)
      }
    }
  })
}

test('the small records card is low, and shows all of its figures', async ({ host, page }) => {
  await giveBox(page, 'width: 260px')
  await host.open(
    { is: 'PuzzleRecords' },
    { is: 'PuzzleRecords', chart: false, lists: false, calendar: false, tools: false },
  )
  await host
    .root(0)
    .locator('input[type=file]')
    .setInputFiles('../packages/core/src/saves/fixtures/backup-v1.json')
  await expect(host.root(1).getByRole('combobox')).toBeVisible()
  await expect(host.root(1).locator('dt').last()).toBeInViewport({ ratio: 1 })
  expect((await boxOf(host.root(1))).height).toBeLessThan(190)
})

test('a transparent card keeps its keypad and panels opaque', async ({ host }) => {
  const card = await host.sudoku({ puzzle: '..34341221434321', style: '--pw-background: transparent' })
  await expect(card.root).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)')
  await card.cell(0).click()
  await expect(card.keypad).toHaveCSS('background-color', 'rgb(255, 255, 255)')
  await card.click('menu')
  await expect(card.panel).toHaveCSS('background-color', 'rgb(255, 255, 255)')
})

test('a picture is cropped or contained', async ({ host }) => {
  const card = await host.sliding({ image: '/hills.svg' })
  const size = () =>
    card.tile(1).evaluate((cell) => getComputedStyle(cell.firstElementChild, '::before').backgroundSize)
  await expect.poll(size).toBe('cover')
  await host.setProps({ imageFit: 'contain' })
  await expect.poll(size).toBe('contain')
})
