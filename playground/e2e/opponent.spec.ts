import { generateSliding } from '@puzzle-widgets/core'
import { freezeTime } from './support/clock.js'
import { SHORT_GAMES } from './support/games.js'
import { CLASSIC } from './support/puzzles.js'
import { expect, test } from './support/test.js'

const MINUTE = 60_000

const barsOf = ({ root }) => ({
  own: root.locator('[data-progress][data-own]'),
  bot: root.locator('[data-progress]:not([data-own])'),
})
const planned = ({ root }) => expect(root.locator('[data-opponent]:not([aria-busy])')).toBeVisible()

test.beforeEach(({ page }) => freezeTime(page))

test('the bot runs on the game’s clock, survives a reload, and leaves the board alone', async ({
  host,
  page,
}) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC, opponent: 'easy' })
  const { own, bot } = barsOf(sudoku)
  await planned(sudoku)
  await page.clock.fastForward(MINUTE)
  await sudoku.enter({ cell: 2, digit: 4 })
  await expect(own).toHaveAttribute('data-progress', '1')
  await expect(bot).toHaveAttribute('data-progress', '0')
  const board = await sudoku.values()

  await page.clock.fastForward(2 * MINUTE)
  await expect(sudoku.timer).toHaveText('02:00')
  const reached = await bot.getAttribute('data-progress')
  expect(Number(reached)).toBeGreaterThan(5)
  expect(Number(reached)).toBeLessThan(90)

  await sudoku.click('pause')
  await page.clock.fastForward(30 * MINUTE)
  await expect(bot).toHaveAttribute('data-progress', reached)
  await page.reload()
  await expect(sudoku.timer).toHaveText('02:00')
  await expect(bot).toHaveAttribute('data-progress', reached)

  // Vue drops an event that is no later than its listener, and frozen time makes every event so.
  await page.clock.runFor(1)
  await sudoku.cell(3).focus()
  await page.clock.fastForward(30 * MINUTE)
  await expect(sudoku.status).toContainText('The bot finished in')
  await sudoku.expectValues(board)
  await sudoku.expectState('playing')
})

for (const [name, open] of Object.entries(SHORT_GAMES)) {
  test(`${name}: the result says who won, and by how much`, async ({ host, page }) => {
    const { card, start, win } = await open(host, { opponent: true })
    const verdict = card.panel.locator('[data-verdict]')
    await planned(card)
    await win()
    await expect(verdict).toHaveText(/^You beat the bot by \d+\.\d s\.$/)
    await expect(card.status).toContainText('You beat the bot')
    const botSeconds = Number((await verdict.innerText()).match(/[\d.]+/)[0])

    await card.click('menu', 'restart')
    await planned(card)
    await start()
    await page.clock.fastForward(30_000)
    await win()
    await expect(verdict).toHaveText(/^The bot won by/)
    expect(Number((await verdict.innerText()).match(/[\d.]+/)[0])).toBeCloseTo(30 - botSeconds, 0)
  })
}

test('the menu turns the bot on and off, and the choice is kept', async ({ host, page }) => {
  const sliding = await host.sliding({ puzzle: generateSliding({ rows: 3, seed: 1 }) })
  await sliding.click('menu', 'opponent')
  await sliding.choose('Hard')
  await expect(barsOf(sliding).bot).toHaveAccessibleName('Bot · Hard')
  await page.reload()
  await expect(barsOf(sliding).bot).toHaveAccessibleName('Bot · Hard')
  await sliding.click('menu', 'opponent', 'alone')
  await expect(barsOf(sliding).bot).toHaveCount(0)

  await host.setProps({ opponent: 'grandmaster' })
  await expect(sliding.alert).toContainText('opponent cannot be "grandmaster"')
})
