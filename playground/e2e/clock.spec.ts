import { endAnimations } from './support/animations.js'
import { Card } from './support/card.js'
import { freezeTime, nextFrame, startWatched } from './support/clock.js'
import { SHORT_GAMES } from './support/games.js'
import { TWO_BLANKS } from './support/puzzles.js'
import { SudokuCard } from './support/sudoku-card.js'
import { expect, test } from './support/test.js'

const MINUTE = 60_000

test.beforeEach(({ page }) => freezeTime(page))

test('a kept-alive tab keeps its game, stops its clock and closes its keypad', async ({ page }) => {
  await page.goto('/')
  const sudoku = new SudokuCard(page.locator('[data-puzzle=sudoku]'))
  await sudoku.expectState('ready')
  const [first, second] = await sudoku.answers()
  await sudoku.enter(first)
  await page.clock.runFor(3000)
  const before = await sudoku.values()
  await sudoku.cell(second.cell).click()
  await page.evaluate(() => (location.hash = '/solver'))
  await expect(page.locator('[data-puzzle=sudoku-solver]')).toBeVisible()
  await page.clock.fastForward(MINUTE)

  await page.getByRole('link', { name: 'Home' }).click()
  await sudoku.expectValues(before)
  await expect(sudoku.keypad).toHaveCount(0)
  await page.clock.runFor(1000)
  await expect(sudoku.timer).toHaveText('00:04')
  await sudoku.pick(second)
  await expect(sudoku.cell(second.cell)).toHaveAttribute('data-value', String(second.digit))
})

test('the clock runs in a card whose root has no box of its own', async ({ host, page }) => {
  const { card, start } = await SHORT_GAMES.sliding(host)
  await card.root.evaluate((root) => root.style.setProperty('display', 'contents', 'important'))
  await startWatched(page, start)
  await page.clock.runFor(3000)
  await expect(card.timer).toHaveText('00:03')
})

test('the clock stops while the launcher’s dialog is closed', async ({ host, page }) => {
  await host.open({ is: 'PuzzleLauncher', puzzle: TWO_BLANKS })
  const [launcher, game] = [new Card(host.root()), new SudokuCard(page.locator('dialog [data-puzzle]'))]
  /** The dialog opens only once its `import()` has answered, which takes a while even the second time. */
  async function press(action: 'launch' | 'dismiss'): Promise<void> {
    await launcher.click(action)
    await expect(game.board).toBeVisible({ visible: action === 'launch' })
    await endAnimations(page)
    await nextFrame(page)
  }

  await press('launch')
  await game.expectState('ready')
  await startWatched(page, () => game.enter({ cell: 0, digit: 1 }))
  await page.clock.runFor(3000)
  await press('dismiss')
  await page.clock.runFor(MINUTE)
  await press('launch')
  await page.clock.runFor(2000)
  await expect(game.timer).toHaveText('00:05')
})

test('the clock stops in a closed drawer, and while the widget is scrolled away @sweep', async ({
  host,
  page,
}) => {
  const { card, start } = await SHORT_GAMES.sliding(host)
  async function restyle(style: string): Promise<void> {
    await card.root.evaluate((root, style) => root.parentElement?.setAttribute('style', style), style)
    await nextFrame(page)
  }
  /** The widget looks once a second, and the browser answers in real time. */
  async function wait(style: string, seconds: number): Promise<void> {
    await restyle(style)
    await page.clock.runFor(1000)
    await nextFrame(page)
    await page.clock.runFor((seconds - 1) * 1000)
    // Otherwise the answer to the last look might see the next style.
    await nextFrame(page)
  }

  await startWatched(page, start)
  const drawer = 'position: fixed; margin: 0; padding: 0; width: 400px'
  const hidings = [
    'display: none',
    'margin-top: 300vh; overflow-anchor: none',
    'visibility: hidden',
    `${drawer}; top: 0; right: 0; transform: translateX(100%)`,
    `${drawer}; top: 0; left: 100%`,
    `${drawer}; top: calc(100vh - 20px)`,
    'height: 0; padding: 0; overflow: hidden',
    'width: 0; padding: 0; overflow: hidden',
  ]
  for (const style of hidings) {
    await wait(style, 20)
    await wait('', 2)
  }
  await expect(card.timer).toHaveText('00:16')
})
