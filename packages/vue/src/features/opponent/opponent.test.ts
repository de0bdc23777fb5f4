import { generateSliding } from '@puzzle-widgets/core'
import { beforeEach } from 'vitest'
import { fastForward, freezeTime } from '../../testing/clock.js'
import { SHORT_GAMES } from '../../testing/games.js'
import { CLASSIC } from '../../testing/puzzles.js'
import { expect, test } from '../../testing/test.js'

const MINUTE = 60_000

const barsOf = ({ root }) => ({
  own: root.locator('[data-progress][data-own]'),
  bot: root.locator('[data-progress]:not([data-own])'),
})
const planned = ({ root }) => expect(root.locator('[data-opponent]:not([aria-busy])')).toBePresent()

beforeEach(() => freezeTime())

test('the bot runs on the game’s clock, survives a reload, and leaves the board alone', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: CLASSIC, opponent: 'easy', idlePause: 0 })
  const { own, bot } = barsOf(sudoku)
  await planned(sudoku)
  await fastForward(MINUTE)
  await sudoku.enter({ cell: 2, digit: 4 })
  await expect(own).toHaveAttribute('data-progress', '1')
  await expect(bot).toHaveAttribute('data-progress', '0')
  const board = sudoku.values()

  await fastForward(2 * MINUTE)
  await expect(sudoku.timer).toHaveText('02:00')
  const reached = bot.element.getAttribute('data-progress')
  expect(Number(reached)).toBeGreaterThan(5)
  expect(Number(reached)).toBeLessThan(90)

  await sudoku.click('pause')
  await fastForward(30 * MINUTE)
  await expect(bot).toHaveAttribute('data-progress', reached)
  await host.reload()
  await expect(sudoku.timer).toHaveText('02:00')
  await expect(bot).toHaveAttribute('data-progress', reached)

  await sudoku.click('resume')
  await sudoku.cell(3).focus()
  await fastForward(30 * MINUTE)
  await expect(sudoku.status).toContainText('The bot finished in')
  await sudoku.expectValues(board)
  await sudoku.expectState('playing')
})

test('the menu turns the bot on and off, and the choice is kept', async ({ host }) => {
  const sliding = await host.sliding({ puzzle: generateSliding({ rows: 3, seed: 1 }) })
  await sliding.click('menu', 'more', 'opponent')
  await sliding.choose('Hard')
  await expect(barsOf(sliding).bot).toHaveAccessibleName('Bot · Hard')
  await host.reload()
  await expect(barsOf(sliding).bot).toHaveAccessibleName('Bot · Hard')
  await sliding.click('menu', 'more', 'opponent', 'alone')
  await expect(barsOf(sliding).bot).toHaveCount(0)

  await host.setProps({ opponent: 'grandmaster' })
  await expect(sliding.alert).toContainText('opponent cannot be "grandmaster"')
})

test('once either side has finished, another bot is for the next game', async ({ host }) => {
  const { card, start, win } = await SHORT_GAMES.sliding(host)
  const choose = async (strength) => {
    await card.click('menu', 'more', 'opponent')
    await card.choose(strength)
  }
  await choose('Hard')
  await planned(card)
  await start()
  await fastForward(3000)
  await expect(card.status).toContainText('The bot finished in')
  await choose('Easy')
  await win()
  const verdict = card.panel.locator('[data-verdict]')
  await expect(verdict).toHaveText(/^The bot won by/)
  const { text } = verdict

  await choose('Medium')
  await host.reload()
  await expect(verdict).toHaveText(text)
  await card.click('menu', 'restart')
  await expect(barsOf(card).bot).toHaveAccessibleName('Bot · Medium')
})

test('a game won alone gains no opponent afterwards', async ({ host }) => {
  const { card, win } = await SHORT_GAMES.sliding(host)
  await win()
  await host.setProps({ opponent: 'easy' })
  await expect(card.root.locator('.pw-lanes')).toHaveCount(0)
})
