import { boxOf, Card } from './support/card.js'
import { cutOff, giveBox, tryBoxes } from './support/fit.js'
import { DRIVERS } from './support/games.js'
import { positionNeeding } from './support/puzzles.js'
import { expect, test } from './support/test.js'
import { GAME_TOURS, SAMPLED_TOURS, TOURS, walk } from './support/tours.js'

test.use({ contextOptions: { reducedMotion: 'reduce' }, viewport: { width: 1300, height: 950 } })

const sized = (width, height, property = 'height') => `width: ${width}px; ${property}: ${height}px`
const resize = (card, css) => card.root.evaluate((root, styles) => (root.style.cssText = styles), css)

const BOXES = [
  [220, 260],
  [467, 310],
  [360, 260],
  [340, 340],
  [260, 700],
  [1200, 300],
]
const [SMALLEST, WIDE] = BOXES

async function expectFits(root, boxes, state) {
  const fitting = boxes.map((box) => ({ box, size: box, cutOff: [] }))
  expect.soft(await tryBoxes(root, boxes), state).toMatchObject(fitting)
}

// Every tour is played in the smallest box. The sweeps also stop in each state to try the other boxes.
for (const [name, tour] of Object.entries(TOURS)) {
  const isSampled = SAMPLED_TOURS.includes(name) || name in GAME_TOURS
  if (isSampled) {
    test(`${name}: every state fits the smallest box`, async ({ host, page }) => {
      await giveBox(page, sized(...SMALLEST))
      await walk(tour, host, (state) => expectFits(host.root(), [SMALLEST], state))
    })
  }

  test(`${name}: every state fits every box @sweep`, async ({ host, page }) => {
    const playedIn = isSampled ? WIDE : SMALLEST
    await giveBox(page, sized(...playedIn))
    const boxes = [...BOXES.slice(1).filter((other) => other !== playedIn), playedIn]
    await walk(tour, host, (state) => expectFits(host.root(), boxes, state))
  })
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
  ...Object.fromEntries(
    Object.entries(DRIVERS).map(([game, { definition }]) => [
      `the largest board of ${game}`,
      { is: 'PuzzleGame', game, size: definition.settings.size.offered.at(-1), seed: 'largest' },
    ]),
  ),
  'a sliding puzzle': { is: 'SlidingPuzzleWidget', size: { rows: 3, cols: 6 }, opponent: true },
  'the solver': { is: 'SudokuSolver' },
  'the solver, drawing': { is: 'SudokuSolver', variant: 'killer' },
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
/** Room is scarcest in the narrowest and the lowest boxes. Of the others, every third is tried. */
const SIZES = WIDTHS.flatMap((width, column) =>
  HEIGHTS.filter((_, row) => !column || !row || (column + row) % 3 === 0).map((height) => [width, height]),
)

for (const [name, { press, start, ...props }] of Object.entries(CARDS)) {
  test(`${name} follows its box through a sweep of sizes @sweep`, async ({ host, page }) => {
    await giveBox(page, '')
    await host.open(props)
    const card = new Card(host.root())
    if (press) await card.click(press)
    if (start) await card.root.locator(start).waitFor()
    for (const { box, cutOff, size, boardWidth } of await tryBoxes(card.root, SIZES)) {
      const [width, height] = box
      expect
        .soft({ cutOff, size }, `${box}`)
        .toEqual({ cutOff: [], size: [width < 720 ? width : size[0], height] })
      if (['SudokuWidget', 'PuzzleGame'].includes(props.is))
        expect.soft(boardWidth, `${box}`).toBeGreaterThan(SMALLEST_BOARD)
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
  await sudoku.click('menu', 'more', 'opponent')
  await sudoku.choose('Easy')
  await expect(sudoku.root.getByRole('progressbar')).toHaveCount(2)
  await records.root
    .locator('input[type=file]')
    .setInputFiles('../packages/core/src/saves/fixtures/backup-v1.json')
  await expect(records.root.getByRole('combobox')).toBeVisible()
  expect(await boxes()).toEqual(cards)
})

for (const game of Object.keys(DRIVERS)) {
  test(`${game}: the menu and the levels need no scrolling in a modest box @sweep`, async ({
    host,
    page,
  }) => {
    await giveBox(page, '')
    const card = await host.game(game)
    for (const [action, title] of Object.entries({ menu: 'Menu', level: 'New game' })) {
      await card.click(action)
      await expect(card.panel).toHaveAccessibleName(title)
      for (const size of [
        [340, 340],
        [260, 320],
        [700, 300],
      ]) {
        await expectFits(card.root, [size], title)
        const panel = await boxOf(card.panel)
        const last = await boxOf(card.panel.getByRole('button').last())
        expect(last.y + last.height, `${title} in ${size}`).toBeLessThan(panel.y + panel.height)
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
