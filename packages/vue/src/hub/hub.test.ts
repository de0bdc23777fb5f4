import { dailyPuzzle, slidingGame, sudokuGame } from '@puzzle-widgets/core'
import { beforeEach, vi } from 'vitest'
import { Backend } from '../testing/backend.js'
import { Card } from '../testing/card.js'
import { freezeTime, runFor } from '../testing/clock.js'
import { LAMPS } from '../testing/lamps/index.js'
import { SlidingCard } from '../testing/sliding-card.js'
import { SudokuCard } from '../testing/sudoku-card.js'
import { eventually, expect, test } from '../testing/test.js'

const TODAY = '2030-01-15'
const SMALL = [
  { game: 'sudoku', size: 4 },
  { game: 'sliding', size: 2 },
]

async function hubWith(host, props = {}) {
  await host.open({ is: 'PuzzleHub', ...props })
  const dialog = host.page.locator('dialog[open] [data-puzzle]:not([data-state=loading])')
  return {
    hub: new Card(host.root()),
    button: (game) => host.root().locator(`[data-action=launch][data-game=${game}]`),
    sudoku: new SudokuCard(dialog),
    sliding: new SlidingCard(dialog),
  }
}

beforeEach(() => {
  vi.stubEnv('TZ', 'UTC')
  freezeTime()
})

test.for([{}, { store: false }])(
  'a win leads to the next game, and the last to a summary: %j',
  async (props, { host }) => {
    const { hub, button, sudoku, sliding } = await hubWith(host, { games: ['sudoku', 'sliding'], ...props })
    await expect(hub.cells).toHaveCount(0)
    await button('sudoku').click()
    await sudoku.expectValues(dailyPuzzle(sudokuGame, TODAY, sudokuGame.dailySettings(TODAY)).cells)
    expect(sudoku.actions()).not.toContain('new')
    await runFor(65_000)
    await sudoku.win()
    await expect(sudoku.button('next-game')).toHaveText('Next: Sliding puzzle')
    await sudoku.click('next-game')

    await sliding.expectValues(dailyPuzzle(slidingGame, TODAY, slidingGame.dailySettings(TODAY)).tiles)
    await sliding.expectFocusInside()
    await runFor(30_000)
    await sliding.click('hint')
    await sliding.win()
    await sliding.click('copy-summary')
    await expect(sliding.button('copy-summary')).toHaveText('Copied.')
    expect((await navigator.clipboard.readText()).split('\n')).toEqual([
      'Puzzles · Jan 15, 2030',
      '✅ Sudoku · Easy · 6×6 · 01:05',
      '✅ Sliding puzzle · 3×3 · 00:30 · with help',
      '🔥 1-day streak',
    ])
    await hub.click('dismiss')
    await expect(button('sudoku')).toHaveAttribute('aria-label', 'View: Sudoku, Solved, 01:05')
    expect(host.events('end')).toMatchObject([
      { game: 'sudoku', daily: TODAY, elapsed: 65_000, streak: 1 },
      { game: 'sliding', daily: TODAY, elapsed: 30_000, streak: 1 },
    ])
  },
)

test('the clock runs only while the board shows, and a reload does not give the first look back', async ({
  host,
}) => {
  const { hub, button, sudoku } = await hubWith(host, { games: SMALL })
  await runFor(20_000)
  await button('sudoku').click()
  await sudoku.expectState('ready')
  await runFor(4000)
  await sudoku.click('tour')
  await runFor(60_000)
  await hub.click('dismiss')
  await expect(button('sudoku')).toHaveAttribute('data-daily', 'playing')
  await runFor(60_000)
  await host.reload()
  await button('sudoku').click()
  await expect(sudoku.timer).toHaveText('00:04')
  await runFor(2000)
  await sudoku.win()
  await eventually(() => expect(host.events('end')).toMatchObject([{ elapsed: 6000 }]))
})

test('Restart does not give the first look back, in the hub or in another card', async ({ host }) => {
  const { hub, button, sudoku } = await hubWith(host, { games: SMALL })
  await button('sudoku').click()
  await sudoku.expectState('ready')
  await runFor(60_000)
  await sudoku.click('menu', 'restart')
  await expect(sudoku.timer).toHaveText('01:00')
  await hub.click('dismiss')

  const card = await host.sudoku({ daily: true, size: 4 })
  await card.click('menu', 'restart')
  await card.win()
  await eventually(() => expect(host.events('end')).toMatchObject([{ elapsed: 60_000, assisted: false }]))
})

test('an earlier day is picked from the week or the calendar, with that weekday’s puzzles', async ({
  host,
}) => {
  const { hub, button, sliding } = await hubWith(host)
  await hub.click('archive')
  await hub.root.locator('dialog [data-date="2030-01-09"]').click()
  await expect(hub.root).toHaveAttribute('aria-label', 'Puzzles · Jan 9')
  await button('sliding').click()
  await sliding.expectValues(dailyPuzzle(slidingGame, '2030-01-09', { size: { rows: 3, cols: 4 } }).tiles)
  await sliding.click('menu', 'more', 'reveal')
  await sliding.expectState('revealed')
  await hub.click('dismiss')
  await expect(button('sliding')).toHaveAttribute('data-daily', 'revealed')
  await hub.click('today')
  await expect(button('sliding')).toHaveAttribute('data-daily', 'new')
})

test('`open` opens the first game that is still to be played', async ({ host }) => {
  await (await host.sudoku({ daily: true, size: 4 })).win()
  const follow = { 'onUpdate:open': (open) => host.setProps({ open }) }
  const { button, sliding } = await hubWith(host, { games: SMALL, open: false, ...follow })
  await expect(button('sudoku')).toHaveAttribute('data-daily', 'won')
  await host.setProps({ open: true })
  await expect(sliding.root).toHaveAttribute('data-puzzle', 'sliding')
  await host.mount({ is: 'PuzzleHub', games: SMALL, open: true, ...follow })
  await expect(sliding.root).toHaveAttribute('data-puzzle', 'sliding')
  await host.setProps({ userId: 'bo' })
  await expect(host.page.locator('dialog')).toHaveCount(0)
})

test('`open` goes back to a game that is under way, and starts no other clock', async ({ host }) => {
  const { hub, button, sliding } = await hubWith(host, { games: SMALL })
  await button('sliding').click()
  await sliding.expectState('ready')
  await runFor(1000)
  await hub.click('dismiss')
  await expect(button('sliding')).toHaveAttribute('data-daily', 'playing')
  await host.setProps({ open: true })
  await expect(sliding.root).toHaveAttribute('data-puzzle', 'sliding')
})

test('a failed download gives the week back, and neither it nor a lock loses the focus', async ({ host }) => {
  const load = () => Promise.reject(new Error('Offline.'))
  const { hub, button } = await hubWith(host, { games: [{ ...LAMPS.entry, load }] })
  await hub.button('archive').focus()
  button('lamps').element.click()
  await expect(hub.alert).toHaveText('Part of the game failed to load.')
  await hub.expectFocusInside()
  await runFor(5000)
  await expect(hub.button('archive')).toBePresent()

  await button('lamps').focus()
  await host.setProps({ locked: true })
  await hub.expectFocusInside()
})

test('it takes a game from outside the list', async ({ host }) => {
  const { hub, button, sudoku: card } = await hubWith(host, { games: [LAMPS.entry] })
  await expect(button('lamps')).toContainText('Lamps')
  await button('lamps').click()
  await card.expectState('ready')
  await runFor(1000)
  await hub.click('dismiss')
  await expect(button('lamps')).toHaveAttribute('data-daily', 'playing')
})

test('on a later visit it asks the store once, however many games it has', async ({ host }) => {
  const backend = new Backend()
  const first = await hubWith(host.newTab(backend.connect().store), { games: SMALL })
  await first.button('sudoku').click()
  await first.sudoku.expectState('ready')
  await first.sudoku.win()
  await hubWith(host.newTab(backend.connect().store), { games: SMALL })
  await runFor(10_000)

  const { store, sent } = backend.connect()
  const tab = host.newTab(store)
  tab.defaults.games = [...'abcdefg'].map((name) => ({ ...LAMPS.entry, name }))
  const { button } = await hubWith(tab, { games: [...SMALL, ...'abcdefg'] })
  await expect(button('sudoku')).toHaveAttribute('data-daily', 'won')
  await runFor(10_000)
  expect(sent.map(({ type, keys }) => `${type} ${keys}`)).toEqual(['list user:/preferences/'])
})

test.for([
  [['sudoku', 'chess'], 'game cannot be "chess"'],
  [[{ game: 'sudoku', size: 5 }], 'size cannot be 5'],
  [[{ game: 'sudoku', level: 'easy' }], 'A key in games cannot be "level"'],
  [['sudoku', 'sudoku'], 'each game once'],
  [[null], 'game cannot be "null"'],
  [[], 'games cannot be […]'],
  ['sudoku', 'games cannot be "sudoku"'],
])('the games %j are an error that names the fault', async ([games, words], { host }) => {
  const { hub } = await hubWith(host, { games })
  await expect(hub.alert).toContainText(words)
  await expect(hub.button('launch')).toHaveCount(0)
  expect(host.events('error')).toMatchObject([{ code: 'invalid-option' }])
})
