// What release 0.2.0 stored opens whole. The fixtures are its IndexedDB after four days of play, and the backup
// that it wrote for the first user. Everything below is what it showed of them. Never edit the fixtures.
import { createHash } from 'node:crypto'
import { Card } from './support/card.js'
import { fillDatabase, readEntries } from './support/database.js'
import type { Host, Props } from './support/host.js'
import { CLASSIC } from './support/puzzles.js'
import { SlidingCard } from './support/sliding-card.js'
import { expect, test } from './support/test.js'
import { expectDigits, expectFigures, restoreBackup, resume, sudokuInPlay } from './support/upgrade.js'

const LAST_EVENING = new Date('2026-11-13T18:00:00Z')
const PICTURE_SHA256 = 'ce9d2af7e10a9112cf941a9e08b39bda1ca27fb2c925f88a7d69c89aebe045e5'
const BO = { userId: 'bo@example.com' }

test.use({ timezoneId: 'UTC', contextOptions: { reducedMotion: 'reduce' } })
test.beforeEach(({ page }) => page.clock.install({ time: LAST_EVENING }))

async function slidingInPlay(host: Host, props: Props, clock: string, rows: string): Promise<SlidingCard> {
  const card = await host.sliding({ ...props, paused: true })
  await resume(host, card, clock)
  await card.expectBoard(rows)
  return card
}

/** What the first user had, in an order in which no step changes what a later one sees. */
const FIRST_USER: Record<string, (host: Host) => Promise<void>> = {
  // Win streaks and the practice position's row are left out, since later releases count them differently.
  async 'records, with the typed name'(host) {
    await host.open({ is: 'PuzzleRecords' })
    const records = new Card(host.root())
    const recent = records.root.getByRole('list', { name: 'Last ten' }).getByRole('listitem')

    await expectFigures(records, 'Sudoku 4×4 · Easy', {
      Started: '6',
      Won: '3',
      'Best time': '00:30.8',
      Average: '00:31.8',
      'Fewest moves': '8',
    })
    await expect(recent).toHaveText([
      /Nov 12.*Zoë.*00:32\.8/,
      /Nov 11.*Zoë.*00:31\.8/,
      /Nov 10.*Zoë.*00:30\.8/,
    ])
    await expect(records.root).toContainText('Daily streak: 3 days')

    await expectFigures(records, 'Sliding puzzle 3×3', {
      Started: '6',
      Won: '3',
      'Best time': '00:08.11',
      Average: '00:08.42',
      'Fewest moves': '16',
    })
    await expect(records.root).toContainText('Daily streak: 3 days')

    await expectFigures(records, 'Sliding puzzle 4×4', { Started: '1', Won: '0' })
    await expect(recent).toHaveText([/Nov 13.*Zoë.*Solution shown/])
    await expectFigures(records, 'Sudoku 6×6 · Medium', { Started: '1', Won: '0' })
    await expect(recent).toHaveText([/Nov 13.*Zoë.*Lost/])
    // The game of two tabs counts once, beside the daily puzzle and the race with the bot.
    await expectFigures(records, 'Sudoku 6×6 · Easy', { Started: '3', Won: '0' })
    // This one was abandoned, so only its result is left.
    await expectFigures(records, 'Sudoku 4×4 · Beginner', { Started: '1', Won: '0' })
  },

  async 'launchers, and the daily puzzle in play'(host) {
    const launchers = [
      { daily: true, size: 6 },
      { game: 'sliding', size: 3 },
    ]
    await host.open(...launchers.map((props) => ({ is: 'PuzzleLauncher', ...props })))
    const tiles = host.page.locator('[data-puzzle=launcher]')
    await expect(tiles).toContainText(['26% done', '25% done'])
    await expect(tiles.first()).toContainText('3-day streak')

    const game = new SlidingCard(host.page.locator('dialog[open] [data-puzzle]'))
    await new Card(tiles.first()).click('launch')
    await expectDigits(game, '543612 126050 361025 000163 000540 410000')
    await game.expectFocusInside()
    await game.press('Escape')
    await new Card(tiles.last()).click('launch')
    await game.expectBoard('2 3 5/1 7 8/0 4 6')
    await game.expectMoves(12)
  },

  async 'the daily puzzle in play, in any card'(host) {
    const rows = '543612 126050 361025 000163 000540 410000'
    await expectDigits(await host.sudoku({ daily: true, size: 6, saveKey: 'elsewhere' }), rows)
    await host.open({
      is: 'PuzzleHub',
      games: [
        { game: 'sudoku', size: 6 },
        { game: 'sliding', size: 4 },
      ],
    })
    await expect(host.root().locator('[data-daily=playing]')).toContainText('26% done')
    await expect(host.root().locator('[data-daily=revealed]')).toContainText('Sliding puzzle')
  },

  async 'a paused Sudoku, with its notes, history, hint and keypad'(host) {
    const card = await host.sudoku()
    await card.expectState('paused')
    await expect(card.timer).toHaveText('01:18')
    await card.click('resume')
    await expectDigits(
      card,
      '529140073 400900821 010230905 041803000 380524007 750000084 004705230 005000016 193002000',
    )
    await expect(card.cell(79)).toHaveAttribute('data-notes', '5')
    await expect(card.cell(80)).toHaveAttribute('data-notes', '8 9')
    await expect(card.keypad).toHaveAttribute('data-keypad', 'docked')
    await card.click('redo')
    await expect(card.cell(5)).toHaveAttribute('data-value', '8')
    await card.click('undo')
    await expect(card.cell(5)).toHaveAttribute('data-value', '0')

    await card.win()
    await expect(card.panel.getByLabel('Your name')).toHaveValue('Zoë')
    expect(await host.events('complete')).toMatchObject([{ hints: 1, assisted: true }])
  },

  async 'a killer and a jigsaw'(host) {
    const killer = await sudokuInPlay(
      host,
      { variant: 'killer', size: 6 },
      '00:34',
      '524300 000020 030000 050130 000000 040000',
    )
    await expect(killer.cell(35)).toHaveAttribute('data-notes', '2')
    await expect(killer.cell(0)).toHaveAccessibleName(/cage 1: 3 cells, sum 13/)
    const jigsaw = await sudokuInPlay(
      host,
      { variant: 'jigsaw', size: 6 },
      '00:28',
      '435126 261405 006302 523604 010000 054001',
    )
    await expect(jigsaw.cell(35)).toHaveAccessibleName(/region 6/)
  },

  async 'a picture, and its settings'(host) {
    const card = await slidingInPlay(host, { size: 3, saveKey: 'picture' }, '00:08', '7 5 2/4 3 6/8 1 0')
    await expect(card.button('preview')).toBeVisible()
    const bytes = await card.tile(1).evaluate(async (cell) => {
      const [, url] = getComputedStyle(cell.children[0], '::before').backgroundImage.split('"')
      return [...new Uint8Array(await (await fetch(url)).arrayBuffer())]
    })
    expect(createHash('sha256').update(Buffer.from(bytes)).digest('hex')).toBe(PICTURE_SHA256)
    await card.click('menu', 'settings')
    await expect(card.panel.getByRole('switch', { name: 'Numbers on the picture' })).not.toBeChecked()
    await expect(card.panel.getByRole('switch', { name: 'Mark tiles in place' })).not.toBeChecked()
  },

  async 'a race with the bot'(host) {
    const rows = '643502 012300 400000 321005 105023 204150'
    const card = await sudokuInPlay(host, { size: 6, saveKey: 'bot' }, '00:13', rows)
    await expect(card.root.locator('[data-opponent]')).toHaveAttribute('data-opponent', 'hard')
  },

  async 'games that ended without a win'(host) {
    const lost = await host.sudoku({ size: 6, difficulty: 'medium', maxMistakes: 1 })
    await lost.expectState('lost')
    await expect(lost.timer).toHaveText('00:18')
    await expectDigits(lost, '465330 000000 040006 001005 000003 104600')
    await (await host.sliding({ daily: true, size: 4 })).expectState('revealed')

    const afterAbandoning = await host.sudoku({ size: 4, difficulty: 'beginner' })
    await afterAbandoning.expectState('ready')
    await expectDigits(afterAbandoning, '3421 0140 4302 1034')
  },

  async 'a practice position'(host) {
    const rows = '501007020 062813940 800020600 000050060 910070250 600032000 307200406 009300002 006740030'
    const card = await sudokuInPlay(host, { saveKey: 'practice' }, '00:10', rows)
    await expect(card.root).toContainText('Almost locked sets')
    await expect(card.cell(1)).toHaveAttribute('data-notes', '3 4 9')
  },

  async 'games of a `puzzle`, a `seed` and a `save-key`'(host) {
    const rows = '534670000 000040060 608001070 100004090 080107043 000900501 050700004 060000107 003060059'
    await sudokuInPlay(host, { puzzle: CLASSIC }, '00:15', rows)
    await slidingInPlay(host, { seed: 'kept', size: 3 }, '00:08', '3 6 8/0 5 7/1 4 2')
    await sudokuInPlay(host, { size: 4, saveKey: 'team/wall 2' }, '00:23', '2431 3040 0304 0210')
  },

  async 'two identical widgets'(host) {
    const twin = { is: 'SudokuWidget', size: 4, paused: true }
    await host.open(twin, twin)
    const [first, second] = [new Card(host.root(0)), new Card(host.root(1))]
    await resume(host, first, '00:14')
    await resume(host, second, '00:07', 1)
    await expectDigits(first, '2340 0120 3210 0032')
    await expectDigits(second, '4312 0204 0140 0420')
  },

  async 'a game played in two tabs'(host) {
    await sudokuInPlay(host, { size: 6 }, '00:13', '246513 531624 325146 604200 103400 050001')
  },
}

async function expectFirstUser(host: Host): Promise<void> {
  for (const [name, check] of Object.entries(FIRST_USER)) await test.step(name, () => check(host))
}

test('the IndexedDB of two users', { tag: '@sweep' }, async ({ host, page }) => {
  await host.mount()
  await fillDatabase(page, readEntries('indexeddb-v1-extended.jsonl'))
  await expectFirstUser(host)

  await sudokuInPlay(host, { ...BO, size: 6 }, '00:49', '153462 200050 001530 530010 000040 405300')
  await host.open({ is: 'PuzzleRecords', ...BO })
  const records = new Card(host.root())
  await expect(records.root.getByRole('option')).toHaveText(['Sudoku 6×6 · Easy', 'Sliding puzzle 2×2'])
  await expectFigures(records, 'Sliding puzzle 2×2', { Started: '1', Won: '1' })
  await expect(records.root.getByRole('list', { name: 'Leaderboard' })).toContainText('Bo')
})

test('a backup, restored in an empty browser', { tag: '@sweep' }, async ({ host }) => {
  await restoreBackup(host, 'backup-v1-extended.json')
  await expectFirstUser(host)
})
