import { dailyPuzzle, sudokuGame } from '@puzzle-widgets/core'
import { beforeEach, vi } from 'vitest'
import { Card } from '../../testing/card.js'
import { fastForward, freezeTime, runFor } from '../../testing/clock.js'
import { solvedExcept, TWO_BLANKS } from '../../testing/puzzles.js'
import { SudokuCard } from '../../testing/sudoku-card.js'
import { eventually, expect, test, testInSweep } from '../../testing/test.js'

const DAY = 86_400_000
/** A Tuesday. */
const NOON = new Date('2030-01-15T12:00:00+08:00')
const SMALL = { daily: true, size: 4 }

const cellsOn = (date) => dailyPuzzle(sudokuGame, date, { size: 4 }).cells
const streaks = (host) => host.events('end').map(({ streak }) => streak)

async function winOn(host, dates, props = {}) {
  for (const date of dates) {
    vi.setSystemTime(`${date}T12:00:00+08:00`)
    await (await host.sudoku({ ...SMALL, ...props })).win()
  }
}

beforeEach(() => {
  vi.stubEnv('TZ', 'Asia/Shanghai')
  freezeTime(NOON)
})

test('midnight offers the new puzzle to somebody at play, and days make a streak', async ({ host }) => {
  vi.setSystemTime('2030-01-15T23:59:00+08:00')
  const card = await host.sudoku(SMALL)
  await card.enter(card.answers()[0])
  const values = card.values()
  await expect(card.button('daily')).toHaveCount(0)

  await runFor(61_000)
  await expect(card.button('daily')).toHaveText('Play today’s puzzle')
  await host.reload()
  await card.expectValues(values)
  await expect(card.button('level')).toHaveText('Daily · Jan 15 · Easy · 4×4')
  await card.win()
  await expect(card.panel).toContainText('Daily streak: 1 day')

  await card.click('daily')
  await card.expectValues(cellsOn('2030-01-16'))
  await card.win()
  await expect(card.panel).toContainText('Daily streak: 2 days')
  await card.click('copy-result')
  await expect(card.button('copy-result')).toHaveText('Copied.')
  expect(await navigator.clipboard.readText()).toBe(
    'Daily puzzle 2030-01-16 · Sudoku 4×4 · Easy · 00:00.0 · Daily streak: 2 days',
  )
  await card.click('menu', 'records')
  await expect(card.root.locator('time[data-day=won]')).toHaveText(['15', '16'])
  expect(streaks(host)).toEqual([1, 2])
})

test('the next morning has today’s puzzle, and a way back to one that was left', async ({ host }) => {
  const card = await host.sudoku(SMALL)
  await card.win()
  await fastForward(DAY)
  await card.expectValues(cellsOn('2030-01-16'))
  await card.enter(card.answers()[0])
  const left = card.values()

  await fastForward(DAY)
  await card.expectValues(cellsOn('2030-01-17'))
  await card.expectState('ready')
  await expect(card.button('unfinished')).toHaveText('Finish the puzzle of Jan 16')
  await card.click('unfinished')
  await card.expectValues(left)
})

test('without a store, a new day never takes a game in progress away', async ({ host }) => {
  const card = await host.sudoku({ ...SMALL, store: false, idlePause: 0 })
  await card.enter(card.answers()[0])
  const values = card.values()
  await fastForward(DAY)
  await card.click('daily', 'cancel')
  await card.expectValues(values)
})

test.for([{}, { daily: true }])(
  'a daily puzzle and an ordinary game never replace each other: %j',
  async (props, { host }) => {
    const card = await host.sudoku({ size: 4, ...props })
    if (props.daily) await card.click('new')
    await expect(card.button('level')).toHaveText('Easy · 4×4')
    await card.enter(card.answers()[0])
    const ordinary = card.values()
    await runFor(1000)
    await card.click('menu', 'daily')
    await card.expectValues(cellsOn('2030-01-15'))
    await card.enter(card.answers()[0])
    const daily = card.values()

    for (const [actions, values] of [
      [[], daily],
      [['menu', 'other'], ordinary],
      [['menu', 'daily'], daily],
    ]) {
      await runFor(1000)
      await card.click(...actions)
      await card.expectValues(values)
      await host.reload()
      await card.expectValues(values)
    }

    await card.click('new')
    await card.expectState('ready')
    await card.click('other')
    await card.expectValues(ordinary)
    await card.click('menu', 'daily')
    await card.expectValues(daily)
    expect((await host.store.list('user:/results/')).map(({ value }) => value.inPlay)).toEqual([true, true])
  },
)

test('opened again it is as it ended, and a restart is a second try that says how the first went', async ({
  host,
}) => {
  const card = await host.sudoku({ size: 4 })
  await card.click('menu', 'daily')
  await expect(card.button('level')).toContainText('Daily')
  await card.enter(card.answers()[0])
  await runFor(7000)
  await card.win()
  await card.click('again')
  await card.expectState('ready')
  await card.click('menu', 'daily')
  await card.expectState('won')
  await card.click('menu', 'restart')
  await expect(card.status).toHaveText('You solved today’s puzzle in 00:07. This is a second try.')
  await card.win()
  expect(host.events('end')).toMatchObject([
    { assisted: false, streak: 1 },
    { assisted: true, streak: 1 },
  ])
})

testInSweep(
  'the calendar opens earlier days only, and a week is the limit for mending the streak',
  async ({ host }) => {
    await winOn(host, ['2030-01-04', '2030-01-09', '2030-01-10', '2030-01-11', '2030-01-14', '2030-01-15'])
    const card = new SudokuCard(host.root())
    const day = (date) => card.panel.locator(`[data-date="${date}"]`)
    for (const date of ['2030-01-08', '2030-01-07']) {
      await card.click('menu', 'archive')
      await expect(day('2030-01-15')).toHaveCount(1)
      await expect(day('2030-01-16')).toHaveCount(0)
      await day(date).click()
      await card.expectValues(cellsOn(date))
      await card.win()
    }
    await eventually(() => expect(streaks(host)).toEqual([5, 6, 6]))
    await card.click('menu', 'archive')
    await expect(day('2030-01-07')).toHaveAttribute('aria-label', 'January 7, 2030, solved later')
    await expect(day('2030-01-06')).toHaveAttribute('aria-label', 'January 6, 2030, rest day')
    await expect(card.panel.locator('.pw-calendar-key [data-day] + span')).toHaveText([
      'Solved',
      'Solved later',
      'Not solved',
    ])
    await day('2030-01-15').press('ArrowUp', 'ArrowUp', 'ArrowLeft', 'Enter')
    await card.expectValues(cellsOn('2029-12-31'))
  },
)

test('the records’ own card opens a day in a dialog, with the settings that the player is used to', async ({
  host,
}) => {
  await winOn(host, ['2030-01-15'])
  await host.open({ is: 'PuzzleRecords' })
  await host.root().locator('[data-date="2030-01-14"]').click()
  const game = new SudokuCard(host.page.locator('dialog[open] [data-puzzle]'))
  await game.expectValues(cellsOn('2030-01-14'))
  await game.win()
  await eventually(() => expect(host.events('end')).toMatchObject([{ daily: '2030-01-14', streak: 2 }]))
})

testInSweep('the seventh day is celebrated, and the eighth is not', async ({ host }) => {
  const milestone = host.page.locator('[data-milestone]')
  await winOn(
    host,
    ['07', '08', '09', '10', '11', '14', '15'].map((day) => `2030-01-${day}`),
  )
  await expect(milestone).toHaveText('7 days in a row!')
  await winOn(host, ['2030-01-16'])
  await expect(host.root()).toContainText('Daily streak: 8 days')
  await expect(milestone).toHaveCount(0)
})

test('`rest-days` applies to the wins that are already there', async ({ host }) => {
  await winOn(host, ['2030-01-10', '2030-01-11', '2030-01-14'])
  for (const [restDays, count] of [
    [undefined, 3],
    [[], 1],
    [[6], 1],
    [(date) => date >= '2030-01-12', 3],
  ]) {
    await host.setProps({ restDays })
    await expect(host.root().locator('[data-streak]')).toHaveAttribute('data-streak', String(count))
  }
})

test('a host’s puzzle is that day’s, at one level everywhere, until the host gives the next', async ({
  host,
}) => {
  const card = await host.sudoku({ daily: true, puzzle: solvedExcept(2, 40) })
  await expect(card.button('level')).toHaveText('Daily · Beginner')
  await card.win()
  await eventually(async () =>
    expect(await host.storedWins()).toMatchObject([
      { value: { daily: '2030-01-15', difficulty: 'beginner' } },
    ]),
  )

  await fastForward(DAY)
  await expect(card.button('level')).toHaveText('Daily · Jan 15 · Beginner')
  await card.expectState('won')
  await host.setProps({ puzzle: TWO_BLANKS })
  await card.expectState('ready')
  await card.win()
  await eventually(() =>
    expect(host.events('end')).toMatchObject([
      { daily: '2030-01-15', difficulty: 'beginner', streak: 1 },
      { daily: '2030-01-16', streak: 2 },
    ]),
  )
  await host.open({ is: 'PuzzleLauncher', daily: true, puzzle: TWO_BLANKS })
  await expect(host.root()).toContainText('Solved today2-day streak')
})

test('`daily` with a date stays on that day', async ({ host }) => {
  const card = await host.sudoku({ daily: '2030-01-10', size: 4 })
  await fastForward(DAY)
  await card.expectValues(cellsOn('2030-01-10'))
  await expect(card.button('daily')).toHaveCount(0)
})

const WRONG = [
  [{ daily: '2030-02-30' }, 'daily cannot be "2030-02-30"'],
  [{ daily: 'tomorrow' }, 'daily cannot be "tomorrow"'],
  [{ daily: '2030-01-16' }, 'daily cannot be "2030-01-16". Expected: ≤ 2030-01-15'],
  [{ restDays: [0, 6] }, 'rest-days cannot be 0'],
  [{ restDays: 'weekend' }, 'rest-days cannot be "weekend"'],
  [{ restDays: async () => false }, 'rest-days("2030-01-15") cannot be "Promise"'],
  [
    { restDays: (date) => date.getDay() === 0 },
    'rest-days("2030-01-15") cannot be "TypeError: date.getDay is',
  ],
]

test.for(WRONG)('%j is an error that names it', async ([props, words], { host }) => {
  for (const is of ['SudokuWidget', 'PuzzleLauncher']) {
    await host.open({ is, ...props })
    await expect(new Card(host.root()).alert).toContainText(words)
    expect(host.events('error')).toMatchObject([{ code: 'invalid-option' }])
  }
})
