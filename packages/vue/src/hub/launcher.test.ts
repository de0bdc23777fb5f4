import { vi } from 'vitest'
import { Backend } from '../testing/backend.js'
import { Card } from '../testing/card.js'
import { fastForward, freezeTime, runFor } from '../testing/clock.js'
import { TWO_BLANKS, TWO_SLIDES } from '../testing/puzzles.js'
import { SlidingCard } from '../testing/sliding-card.js'
import { SudokuCard } from '../testing/sudoku-card.js'
import { eventually, expect, test } from '../testing/test.js'

async function launcherWith(host, props) {
  await host.open({ is: 'PuzzleLauncher', ...props })
  return new Card(host.root())
}

async function launch(host, Driver) {
  await new Card(host.root()).click('launch')
  await expect(host.root().locator('dialog [data-state]:not([data-state=loading])')).toHaveCount(1)
  return new Driver(host.root(1))
}

test('it shows progress through a reload, for its own user only, and then the streak', async ({ host }) => {
  const launcher = await launcherWith(host, { puzzle: TWO_BLANKS, userId: 'ann' })
  await expect(launcher.root).toContainText('SudokuReady to play')
  await expect(launcher.cells).toHaveCount(0)
  await (await launch(host, SudokuCard)).enter({ cell: 0, digit: 1 })
  await launcher.click('dismiss')

  await host.reload()
  await expect(launcher.root).toContainText('50% done')
  await expect(launcher.button('launch')).toHaveText('Continue')
  await host.setProps({ userId: 'bob' })
  await expect(launcher.root).toContainText('Ready to play')
  await host.setProps({ userId: 'ann' })

  await (await launch(host, SudokuCard)).enter({ cell: 1, digit: 2 })
  await launcher.click('dismiss')
  await expect(launcher.root).toContainText('Ready to play1 win in a row')
  expect(host.events('end')).toMatchObject([{ outcome: 'won', userId: 'ann' }])
})

test('with `daily` it says how today stands, and turns over at midnight', async ({ host }) => {
  freezeTime()
  const launcher = await launcherWith(host, { daily: true, size: 4 })
  await expect(launcher.root).toContainText('Today’s puzzle')
  await (await launch(host, SudokuCard)).win()
  await launcher.click('dismiss')
  await expect(launcher.root).toContainText('Solved today1-day streak')
  await fastForward(24 * 3_600_000)
  await expect(launcher.root).toContainText('Today’s puzzle1-day streak')
  await (await launch(host, SudokuCard)).expectState('ready')
})

test('progress on a daily puzzle is not shown as the next day’s', async ({ host }) => {
  freezeTime()
  const launcher = await launcherWith(host, { daily: true, size: 4 })
  const sudoku = await launch(host, SudokuCard)
  await sudoku.enter({ cell: sudoku.values().indexOf(0), digit: 1 })
  await launcher.click('dismiss')
  await host.reload()
  await expect(launcher.button('launch')).toHaveText('Continue')
  await fastForward(24 * 3_600_000)
  await expect(launcher.button('launch')).toHaveText('Play')
  await expect(launcher.root).toContainText('Today’s puzzle')
})

test('it passes its props to the game that it names, and keeps a game that is not being saved', async ({
  host,
}) => {
  const launcher = await launcherWith(host, {
    game: 'sliding',
    puzzle: TWO_SLIDES,
    heading: 'Tiles',
    features: { hints: false },
    difficulty: 'hard',
    store: false,
  })
  const sliding = await launch(host, SlidingCard)
  await expect(sliding.root).toHaveAttribute('aria-label', 'Tiles')
  await expect(sliding.root.locator('[data-action=hint]')).toHaveCount(0)
  expect(sliding.root.element.hasAttribute('difficulty')).toBe(false)
  await sliding.push(7)
  await launcher.click('dismiss', 'launch')
  await sliding.expectValues([1, 2, 3, 4, 5, 6, 7, 0, 8])
})

test('an unknown game is an error', async ({ host }) => {
  const launcher = await launcherWith(host, { game: 'chess' })
  await expect(launcher.alert).toContainText('chess')
  expect(host.events('error')).toMatchObject([{ code: 'invalid-option' }])
})

test('a new `seed` on each visit shows no other’s progress', async ({ host }) => {
  for (const seed of [1, 2, 3]) {
    const launcher = await launcherWith(host, { size: 4, seed })
    await expect(launcher.root).toContainText('Ready to play')
    const sudoku = await launch(host, SudokuCard)
    await sudoku.enter(sudoku.answers()[0])
    await expect(launcher.root).toContainText('% done')
  }
})

test('an ordinary game in its dialog is not today’s, and the next press opens today’s', async ({ host }) => {
  freezeTime()
  const launcher = await launcherWith(host, { daily: true, size: 4 })
  const sudoku = await launch(host, SudokuCard)
  const today = sudoku.values()
  await sudoku.click('new')
  await expect(sudoku.button('level')).toHaveText('Easy · 4×4')
  await sudoku.enter(sudoku.answers()[0])
  await launcher.click('dismiss')
  await expect(launcher.button('launch')).toHaveAttribute('data-daily', 'new')
  await launcher.click('launch')
  await sudoku.expectValues(today)
})

test('it tells of a shown solution, and of a win in another tab as soon as it has the focus', async ({
  host,
}) => {
  freezeTime()
  const backend = new Backend()
  const [here, there] = [0, 1].map(() => host.newTab(backend.connect().store))
  const launcher = await launcherWith(here, { daily: true, size: 4 })
  const sudoku = await there.sudoku({ daily: true, size: 4 })
  await sudoku.click('menu', 'more', 'reveal')
  await sudoku.expectState('revealed')
  window.dispatchEvent(new Event('focus'))
  await expect(launcher.root).toContainText('Solution shown')

  vi.setSystemTime(Date.now() + 24 * 3_600_000)
  window.dispatchEvent(new Event('focus'))
  await sudoku.expectState('ready')
  await expect(launcher.root).toContainText('Today’s puzzle')
  await sudoku.win()
  window.dispatchEvent(new Event('focus'))
  await expect(launcher.root).toContainText('Solved today1-day streak')
})

test('a win whose page died before its result was stored shows at once, and gets its result', async ({
  host,
}) => {
  freezeTime()
  const backend = new Backend()
  const dying = backend.connect()
  const sudoku = await host.newTab(dying.store).sudoku({ daily: true, size: 4 })
  const [last, ...others] = sudoku.answers()
  await sudoku.enter(...others)
  backend.fate = ({ type }) => (type === 'list' ? 'ignored' : 'done')
  await sudoku.enter(last)
  dying.cutOff()
  backend.fate = () => 'done'
  await runFor(60_000)
  const storedWins = () => host.newTab(backend.data).storedWins()
  expect(await storedWins()).toEqual([])

  const page = host.newTab(backend.connect().store)
  await page.mount({ is: 'PuzzleLauncher', daily: true, size: 4 })
  await expect(page.root()).toContainText('Solved today1-day streak')
  await eventually(() => expect(page.events('end')).toMatchObject([{ outcome: 'won', streak: 1 }]))
  await eventually(async () => expect(await storedWins()).toHaveLength(1))
  await expect(page.page.locator('dialog[open]')).toHaveCount(0)
})

test('the host opens and closes it, and a lock closes it', async ({ host }) => {
  const told = []
  const follow = (open) => (told.push(open), host.setProps({ open }))
  const launcher = await launcherWith(host, { size: 4, open: false, 'onUpdate:open': follow })
  const dialog = host.page.locator('dialog[open] [data-state=ready]')
  await host.setProps({ open: true })
  await expect(dialog).toHaveCount(1)
  await host.setProps({ open: false })
  await expect(dialog).toHaveCount(0)
  await launcher.click('launch')
  await expect(dialog).toHaveCount(1)
  expect(told).toEqual([true])

  await host.setProps({ locked: 'Opens at noon' })
  await expect(dialog).toHaveCount(0)
  await expect(launcher.root).toContainText('Opens at noon')
  await expect(launcher.button('launch')).toHaveCount(0)
  await host.setProps({ open: true })
  await expect(dialog).toHaveCount(0)
  expect(told).toEqual([true, false, false])
})

test('a day of its week opens that day’s puzzle', async ({ host }) => {
  freezeTime()
  const launcher = await launcherWith(host, { daily: true, size: 4 })
  await launcher.root.locator('[data-date="2030-01-14"]').click()
  await expect(launcher.button('level')).toHaveText('Daily · Jan 14 · Easy · 4×4')
  await expect(launcher.root.locator('button[data-date="2030-01-16"]')).toHaveCount(0)
})
