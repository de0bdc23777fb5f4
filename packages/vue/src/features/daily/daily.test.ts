import { beforeEach, vi } from 'vitest'
import { freezeTime, runFor } from '../../testing/clock.js'
import { expect, test } from '../../testing/test.js'

const BEFORE_MIDNIGHT = new Date('2030-01-15T23:59:00+08:00')

beforeEach(() => void vi.stubEnv('TZ', 'Asia/Shanghai'))

test('midnight offers the new puzzle and keeps the one in progress, and days make a streak', async ({
  host,
}) => {
  freezeTime(BEFORE_MIDNIGHT)
  const card = await host.sudoku({ daily: true, size: 4 })
  await card.enter(card.answers()[0])
  const values = card.values()
  await expect(card.button('daily')).toHaveCount(0)

  await runFor(61_000)
  await expect(card.button('daily')).toHaveText('Play today’s puzzle')
  await host.reload()
  await card.expectValues(values)
  await card.click('daily', 'cancel')
  await card.win()
  await expect(card.panel).toContainText('Daily streak: 1 day')

  await card.click('close', 'daily')
  await card.expectState('ready')
  await card.win()
  await expect(card.panel).toContainText('Daily streak: 2 days')
  await card.click('copy-result')
  await expect(card.button('copy-result')).toHaveText('Copied.')
  expect(await navigator.clipboard.readText()).toBe(
    'Daily puzzle 2030-01-16 · Sudoku 4×4 · Easy · 00:00.0 · Daily streak: 2 days',
  )
  await card.click('menu', 'records')
  await expect(card.root.locator('time[data-won]')).toHaveText(['15', '16'])
})

test('a second try at the daily puzzle counts as assisted, and the menu never restarts it', async ({
  host,
}) => {
  freezeTime(new Date('2030-01-15T12:00:00+08:00'))
  const card = await host.sudoku({ daily: true, size: 4 })
  await card.enter(card.answers()[0])
  await card.click('menu', 'daily')
  await expect(card.panel).toHaveCount(0)
  await runFor(1000)
  await card.click('menu', 'reveal', 'confirm', 'again')
  await card.expectState('ready')
  await runFor(1000)

  await host.reload()
  await card.expectState('ready')
  await card.click('menu', 'daily')
  await expect(card.button('level')).toContainText('Daily')
  await card.win()
  expect(host.events('complete')).toMatchObject([{ hints: 0, assisted: true }])
})

const DAY = 86_400_000

test('a daily from the menu gives its date on a later day, with today’s on offer and the true streak', async ({
  host,
}) => {
  freezeTime(new Date('2030-01-15T12:00:00+08:00'))
  const card = await host.sudoku({ size: 4 })
  await card.click('menu', 'daily')
  await expect(card.button('level')).toHaveText('Daily · Easy · 4×4')
  await card.enter(card.answers()[0])

  vi.setSystemTime(Date.now() + DAY)
  await host.reload()
  await expect(card.button('level')).toHaveText('Daily · Jan 15 · Easy · 4×4')
  await expect(card.button('daily')).toHaveText('Play today’s puzzle')
  await card.win()
  await expect(card.panel).toContainText('Daily streak: 1 day')

  vi.setSystemTime(Date.now() + 3 * DAY)
  await host.reload()
  await card.expectState('won')
  await expect(card.panel).toContainText('Daily streak: 0 days')
})

test('today’s daily, opened again, says how it went', async ({ host }) => {
  freezeTime()
  const card = await host.sudoku({ size: 4 })
  await card.click('menu', 'daily')
  await expect(card.button('level')).toContainText('Daily')
  await card.enter(card.answers()[0])
  await runFor(7000)
  await card.win()
  await card.click('again')
  await card.expectState('ready')
  await card.click('menu', 'daily')
  await expect(card.status).toHaveText('You solved today’s puzzle in 00:07. This is a second try.')

  const tiles = await host.sliding({ size: 3, daily: true })
  await tiles.click('menu', 'reveal')
  await tiles.expectState('revealed')
  await tiles.click('menu', 'daily')
  await expect(tiles.status).toHaveText('You saw the solution of today’s puzzle. This is a second try.')
})
