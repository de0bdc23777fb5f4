// Who gets the room in a small box: the board during a game, and the time and the next step after it.
import { boxOf, Card } from './support/card.js'
import { giveBox, outOfSight, tryBoxes, tryLanguages } from './support/fit.js'
import { DRIVERS } from './support/games.js'
import { positionNeeding, TWO_BLANKS, TWO_SLIDES } from './support/puzzles.js'
import { expect, test } from './support/test.js'

test.use({ contextOptions: { reducedMotion: 'reduce' }, viewport: { width: 1300, height: 950 } })

/** Nearly square boxes are the hardest, since they have no spare side for the buttons. */
const BOXES = [260, 284, 296, 320, 350, 384, 400, 440, 480, 580].flatMap((height) =>
  [-40, 0, 40, 100].map((more) => [height + more, height]),
)

async function expectShare(root, least, boxes = BOXES) {
  for (const { box, boardWidth, cutOff } of await tryBoxes(root, boxes)) {
    expect.soft(boardWidth / Math.min(...box), `${box}`).toBeGreaterThanOrEqual(least)
    expect.soft(cutOff, `${box}`).toEqual([])
  }
}

test.beforeEach(({ page }) => giveBox(page, 'width: 500px'))

test('the board keeps its share when the player adds the bot and the keypad', async ({ host }) => {
  const boxes = [296, 480].map((side) => [side, side])
  const card = await host.sudoku()
  await card.click('menu', 'more', 'opponent')
  await card.choose('Easy')
  await expect(card.root.getByRole('progressbar')).toHaveCount(2)
  await expectShare(card.root, 0.7, boxes)
  await card.toggleSetting('Keep the keypad below')
  await expect(card.keypad).toBeVisible()
  await expectShare(card.root, 0.55, boxes)
})

test('the rail holds every pen, and the solver’s way back @sweep', async ({ host }) => {
  const card = await host.solver({ puzzle: TWO_BLANKS })
  await card.click('play')
  for (const pen of ['Centre notes', 'Cell colours']) await card.toggleSetting(pen)
  await expect(card.button('color')).toBeVisible()
  await expectShare(card.root, 0.7)
})

const SHARES = [
  ...Object.keys(DRIVERS).flatMap((game) => [
    [game, 0.7, { is: 'PuzzleGame', game }],
    [`${game} against the bot, in German`, 0.7, { is: 'PuzzleGame', game, opponent: 'easy', locale: 'de' }],
  ]),
  ['a docked keypad and the bot', 0.55, { is: 'SudokuWidget', keypad: 'docked', opponent: 'easy' }],
  ['the solver', 0.7, { is: 'SudokuSolver', puzzle: positionNeeding('skyscraper').puzzle }],
  ['a race', 0.7, { is: 'TeamLeaderboard', userName: 'Ann' }, 'daily'],
]

for (const [name, least, props, start] of SHARES) {
  test(`${name}: the board has ${least} of the shorter side @sweep`, async ({ host }) => {
    await host.open(props)
    const card = new Card(host.root())
    if (start) await card.click(start)
    await card.cell(0).waitFor()
    await expectShare(card.root, least)
  })
}

const WINS = {
  sudoku: async (host, props) => (await host.sudoku({ puzzle: TWO_BLANKS, ...props })).win(),
  async sliding(host, props) {
    const card = await host.sliding({ puzzle: TWO_SLIDES, ...props })
    for (const move of DRIVERS.sliding.moves) await move(card)
  },
}

for (const [game, win] of Object.entries(WINS)) {
  for (const locale of ['en', 'de', 'ru']) {
    test(`${game} in ${locale}: a full result shows what matters in any box @sweep`, async ({ host }) => {
      await win(host, { daily: true, opponent: 'easy' })
      const card = new Card(host.root())
      await expect(card.button('copy-result')).toBeVisible()
      await tryLanguages(card.root, [locale])
      const wanted = 'dl > :first-child, [data-verdict], input, [data-action=again]'
      await expect(card.panel.locator(wanted)).toHaveCount(4)
      for (const box of [...BOXES, [700, 260], [260, 700]]) {
        const [{ boardWidth }] = await tryBoxes(card.root, [box])
        expect.soft(await outOfSight(card.panel.locator(wanted)), `${box}`).toEqual([])
        if (box[1] >= 400) expect.soft(boardWidth, `${box}`).toBeGreaterThanOrEqual(200)
      }
    })
  }
}

test('beside the board, keys are level with it and no taller than wide @sweep', async ({ host }) => {
  const card = await host.sudoku({ keypad: 'docked' })
  for (const box of [
    [520, 400],
    [560, 420],
    [700, 400],
    [467, 310],
  ]) {
    await tryBoxes(card.root, [box])
    const [board, key] = await Promise.all([card.board, card.key(1)].map(boxOf))
    expect(key.x, `${box}`).toBeGreaterThan(board.x + board.width)
    expect(key.height, `${box}`).toBeLessThan(key.width + 1)
    expect(Math.abs(key.y - board.y), `${box}`).toBeLessThan(2)
  }
})

test('both ways into a race are in sight in any box and language @sweep', async ({ host }) => {
  await host.open({ is: 'PuzzleRace', userName: 'Ann' })
  const card = new Card(host.root())
  await card.button('create').waitFor()
  for (const box of BOXES.filter(([, height]) => height <= 440)) {
    await tryBoxes(card.root, [box])
    for (const locale of ['de', 'ru']) {
      expect.soft(await tryLanguages(card.root, [locale]), `${box}`).toEqual([])
      expect.soft(await outOfSight(card.root.locator('button, select, input')), `${box}`).toEqual([])
    }
  }
})

test('a narrow Chinese card keeps its title’s size, and leaves no character alone @sweep', async ({
  host,
}) => {
  const card = await host.sliding({ locale: 'zh-CN', daily: true })
  for (const width of [220, 230, 240, 250, 260]) {
    await tryBoxes(card.root, [[width, 300]])
    await expect(card.root.getByText('数字华容道', { exact: true })).toHaveCSS('font-size', '16px')
    const lines = await card.status.evaluate((status) => {
      const range = new Range()
      range.selectNodeContents(status)
      return [...range.getClientRects()].map((line) => line.width)
    })
    expect(Math.min(...lines), `${width}`).toBeGreaterThan(Math.max(...lines) / 2)
  }
})
