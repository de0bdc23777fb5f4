// What release 0.3.0 stored opens whole. The fixtures are its IndexedDB after a Thursday, a Friday and a Monday of
// play, and the backup that it wrote for the first user. Everything below is what it showed. Never edit the fixtures.
import { checkResult } from '@puzzle-widgets/core'
import { Card } from './support/card.js'
import { fillDatabase, readEntries, storedValues } from './support/database.js'
import type { Host, Props } from './support/host.js'
import { SudokuCard } from './support/sudoku-card.js'
import { expect, test } from './support/test.js'
import { expectDigits, expectFigures, restoreBackup, resume, sudokuInPlay } from './support/upgrade.js'

const MONDAY_EVENING = new Date('2026-12-21T18:00:00Z')
const EASY = { size: 6, difficulty: 'easy' }
const HARD = { size: 6, difficulty: 'hard' }
const FRIDAYS_STARS = 'ABBBBC/AAAAAC/AAADCC/AADDCC/ADDDEE/DDFFFF'

test.use({ timezoneId: 'UTC', contextOptions: { reducedMotion: 'reduce' } })
test.beforeEach(({ page }) => page.clock.install({ time: MONDAY_EVENING }))

async function inPlay(host: Host, game: string, props: Props, clock: string): Promise<Card> {
  const card = await host.game(game, { ...props, paused: true })
  await resume(host, card, clock)
  return card
}

/** What the first user had, in an order in which no step changes what a later one sees. */
const FIRST_USER: Record<string, (host: Host) => Promise<void>> = {
  async 'today’s puzzles and the streak, in the hub'(host) {
    const games = ['stars', 'balance', 'path', 'rectangles'].map((game) => ({ game, ...EASY }))
    await host.open({ is: 'PuzzleHub', games })
    const tile = (game: string) => host.root().locator(`[data-game=${game}]`)
    await expect(tile('stars')).toHaveAttribute('data-daily', 'won')
    await expect(tile('balance')).toContainText('42% done')
    await expect(tile('path')).toHaveAttribute('data-daily', 'revealed')
    await expect(tile('rectangles')).toHaveAttribute('data-daily', 'new')
    await expect(host.root().locator('[data-streak]')).toHaveAttribute('data-streak', '3')
  },

  async 'the days that were won, one of them too late for the streak'(host) {
    await new Card(host.root()).click('archive')
    const days = (state: string) => host.page.getByRole('dialog').locator(`table [data-day=${state}]`)
    await expect(days('won')).toHaveText(['17', '18', '21'])
    await expect(days('late')).toHaveText(['1'])
  },

  async 'records, with the typed name'(host) {
    await host.open({ is: 'PuzzleRecords' })
    const records = new Card(host.root())
    await expectFigures(records, 'Stars 6×6 · Easy', { Started: '4', Won: '4', 'Best time': '00:16.0' })
    await expect(records.root.getByRole('list', { name: 'Last ten' }).getByRole('listitem')).toHaveText([
      /Zoë.*00:16\.8/,
      /Zoë.*00:16\.4/,
      /Zoë.*00:16\.1/,
      /Zoë.*00:16\.0/,
    ])
    await expectFigures(records, 'Rectangles 6×6 · Easy', { Won: '1', 'Best time': '00:25.6' })
    // One is today's puzzle, and the other was given up.
    await expectFigures(records, 'Balance 6×6 · Easy', { Started: '2', Won: '0' })
  },

  async 'daily puzzles, in a card other than their own'(host) {
    const daily = { ...EASY, daily: true, saveKey: 'elsewhere' }
    const balance = await inPlay(host, 'balance', daily, '00:35')
    await expectDigits(balance, '212112 121212 121020 010000 110000 200020')
    await (await host.game('path', daily)).expectState('revealed')

    const late = await host.game('stars', { ...daily, daily: '2026-12-01' })
    await late.expectState('won')
    await late.expectCells('[data-mark=star]', [3, 6, 17, 20, 28, 31])

    const hostsOwn = await inPlay(host, 'path', { daily: true, puzzle: '1.2/.../3.4' }, '00:04')
    await hostsOwn.expectCells('[data-step]', [0, 1, 2, 5])
  },

  async 'Stars, with its bot, its setting and a stroke that is one step'(host) {
    const card = await inPlay(host, 'stars', { ...HARD, seed: 'kept' }, '00:10')
    await expect(card.root.locator('[data-opponent]')).toHaveAttribute('data-opponent', 'easy')
    await card.expectCells('[data-mark=star]', [4, 7])
    await card.expectCells('[data-mark=empty]', [15, 18, 24, 26, 35])
    await card.click('undo')
    await card.expectCells('[data-mark=empty]', [15, 18, 24, 26, 30, 32, 33, 35])
  },

  async 'Balance, with two taps to redo'(host) {
    const card = await inPlay(host, 'balance', { ...HARD, seed: 'kept' }, '00:26')
    await expectDigits(card, '211000 221121 100000 100000 002002 000020')
    await card.click('redo')
    await expect(card.cell(3)).toHaveAttribute('data-value', '2')
  },

  async 'Path, with a hint’s note and a stroke that is one step'(host) {
    const card = await inPlay(host, 'path', { ...HARD, seed: 1 }, '00:08')
    await card.expectCells('[data-step]', [4, 5, 11, 10, 16, 17])
    await expect(card.cell(3)).toHaveAccessibleName(/the line will pass: left, down/)
    await card.click('undo')
    await card.expectCells('[data-step]', [4, 5, 11])
  },

  async 'Rectangles, with a removed rectangle and a hint’s note'(host) {
    const card = await inPlay(host, 'rectangles', { ...HARD, seed: 2 }, '00:08')
    await card.expectCells('[data-box]', [0, 1, 6, 7])
    await card.click('undo')
    await card.expectCells('[data-box]', [0, 1, 6, 7, 34, 35])
    await card.click('undo', 'undo')
    await card.expectCells('[aria-label*="belongs to the clue"]', [1])
  },

  async 'a practice position, whose preparation cannot be undone'(host) {
    const rows = '490780000 270030094 010905700 069000370 702069480 041570962 180057009 027090000 906210007'
    const card = await sudokuInPlay(host, { saveKey: 'practice', seed: 'kept' }, '00:06', rows)
    await card.click('undo')
    await expect(card.cell(0)).toHaveAttribute('data-notes', '3 4 6')
    await expect(card.button('undo')).toBeDisabled()
  },

  async 'a Sudoku whose hint is one step, and a killer that is being drawn over it'(host) {
    const rows = '070804653 400605720 500720410 194386275 700942186 800571934 000400860 000268540 648157392'
    const card = await sudokuInPlay(host, { seed: 'kept', difficulty: 'hard' }, '00:08', rows)
    await card.click('undo')
    await card.expectValues((await card.puzzle()).cells)

    await card.click('menu', 'more', 'import', 'draw')
    const solver = new SudokuCard(host.root(1))
    await expect(solver.cell(1)).toHaveAccessibleName(/2 cells, sum 12/)
    await expect(solver.cell(20)).toHaveAccessibleName(/3 cells, sum 23/)
  },

  async 'an earlier try, which makes a win assisted'(host) {
    const card = await host.game('stars', { puzzle: FRIDAYS_STARS })
    for (const cell of [1, 11, 15, 18, 28, 32]) await card.cell(cell).click({ button: 'right' })
    await expect.poll(() => host.events('complete')).toMatchObject([{ hints: 0, assisted: true }])
  },
}

async function expectFirstUser(host: Host): Promise<void> {
  for (const [name, check] of Object.entries(FIRST_USER)) await test.step(name, () => check(host))
}

test('the IndexedDB of the first user', async ({ host, page }) => {
  await host.mount()
  await fillDatabase(page, readEntries('indexeddb-0.3.jsonl'))
  await expectFirstUser(host)
})

test('a backup, restored in an empty browser', async ({ host }) => {
  await restoreBackup(host, 'backup-0.3.json')
  await expectFirstUser(host)
})

test('a second user’s unsent ending is submitted, and passes its check', async ({ host, page }) => {
  const received: unknown[] = []
  await page.exposeFunction('receive', (ending: unknown) => void received.push(ending))
  await host.mount()
  await fillDatabase(page, readEntries('indexeddb-0.3.jsonl'))
  await host.game('stars', { userId: 'ann', saveKey: 'wall' })
  await page.evaluate(() => void (window.host.widgets[0].submit = Reflect.get(window, 'receive')))

  await expect.poll(() => received).toMatchObject([{ id: '8gaxmeej5aus9sht', userId: 'ann' }])
  expect(checkResult(received[0])).toMatchObject({ game: 'stars', outcome: 'won', elapsed: 9568, moves: 8 })
  await expect.poll(async () => (await storedValues(page)).filter((value) => value.ending)).toEqual([])
})
