// Daily puzzles when the store is down, the page dies, or the day and the props change under an open dialog.
import { beforeEach, vi } from 'vitest'
import { Backend } from '../testing/backend.js'
import { fastForward, freezeTime, runFor } from '../testing/clock.js'
import { solvedExcept, TWO_BLANKS } from '../testing/puzzles.js'
import { SudokuCard } from '../testing/sudoku-card.js'
import { eventually, expect, test } from '../testing/test.js'

const DAY = 86_400_000
const HUB = { is: 'PuzzleHub', games: [{ game: 'sudoku', size: 4 }] }

const buttonOf = (host, index = 0) => host.root(index).locator('[data-action=launch]')
const dismiss = (host) => host.page.locator('[data-action=dismiss]').click()

async function launch(host, index = 0) {
  const card = new SudokuCard(host.page.locator('dialog[open] [data-puzzle]:not([data-state=loading])'))
  await buttonOf(host, index).click()
  await expect(card.board).toHaveCount(1)
  return card
}

beforeEach(() => {
  vi.stubEnv('TZ', 'UTC')
  freezeTime()
})

test.for(['from the start', 'later'])(
  'with the store down %s, a game outlasts its dialog and ends once',
  async (when, { host }) => {
    const backend = new Backend()
    if (when !== 'later') backend.fate = () => 'refused'
    await host.open({ ...HUB, store: backend.connect().store })
    if (when !== 'later') await expect(host.root().locator('[role=alert]')).toContainText('Storage failed')
    const card = await launch(host)
    backend.fate = () => 'refused'
    await card.enter(card.answers()[0])
    const values = card.values()
    await dismiss(host)
    await (await launch(host)).expectValues(values)
    await card.win()
    await dismiss(host)
    await (await launch(host)).expectState('won')

    backend.fate = () => 'done'
    await runFor(120_000)
    expect(host.events('end')).toHaveLength(1)
    expect(await host.newTab(backend.data).storedWins()).toHaveLength(1)
  },
)

test('with the store down, an ordinary game outlasts a visit to the daily puzzle', async ({ host }) => {
  const backend = new Backend()
  const card = await host.sudoku({ size: 4, store: backend.connect().store })
  backend.fate = () => 'refused'
  await card.enter(card.answers()[0])
  const values = card.values()
  await card.click('menu', 'daily')
  await expect(card.button('level')).toContainText('Daily')
  await card.click('other')
  await card.expectValues(values)
})

test('a win whose page died gets its result, even after a later game has ended', async ({ host }) => {
  const backend = new Backend()
  const dying = backend.connect()
  const card = await host.sudoku({ daily: true, size: 4, store: dying.store })
  await card.enter(card.answers()[0])
  backend.fate = ({ type }) => (type === 'list' ? 'ignored' : 'done')
  await card.win()
  dying.cutOff()
  await runFor(60_000)
  backend.fate = () => 'done'
  await (await host.sudoku({ puzzle: TWO_BLANKS, store: backend.connect().store })).win()
  await runFor(10_000)

  await host.mount({ ...HUB, store: backend.connect().store })
  await eventually(() => expect(host.events('end')).toMatchObject([{ daily: '2030-01-15', streak: 1 }]))
  await expect(host.page.locator('[data-puzzle]')).toHaveCount(1)
  expect(await host.newTab(backend.data).storedWins()).toHaveLength(2)
})

test('a dialog that is left open overnight closes, and starts no clock', async ({ host }) => {
  await host.open(HUB)
  await (await launch(host)).win()
  await fastForward(DAY)
  await runFor(600_000)
  await expect(host.page.locator('dialog')).toHaveCount(0)
  await expect(buttonOf(host)).toHaveAttribute('data-daily', 'new')
})

test('the host’s pause outlasts midnight', async ({ host }) => {
  const card = await host.sudoku({ daily: true, size: 4, paused: true })
  const before = card.values()
  await fastForward(DAY)
  await eventually(() => expect(card.values()).not.toEqual(before))
  await card.expectState('paused')
})

test('an open launcher files the host’s next puzzle under its own date', async ({ host }) => {
  await host.open({ is: 'PuzzleLauncher', daily: '2030-01-15', puzzle: solvedExcept(2, 40) })
  const card = await launch(host)
  await card.win()
  await fastForward(DAY)
  await host.setProps({ daily: '2030-01-16', puzzle: TWO_BLANKS })
  await card.expectState('ready')
  await card.win()
  await eventually(() =>
    expect(host.events('end')).toMatchObject([{ streak: 1 }, { daily: '2030-01-16', streak: 2 }]),
  )
})

test('new settings apply to the next press', async ({ host }) => {
  await host.open(HUB)
  await launch(host)
  await dismiss(host)
  await host.setProps({ games: [{ game: 'sudoku', size: 9 }] })
  await expect((await launch(host)).cells).toHaveCount(81)
})

test('daily puzzles that were only looked at neither pile up nor hide an ordinary game', async ({ host }) => {
  await host.open(HUB, { is: 'PuzzleLauncher', size: 4 })
  const card = await launch(host, 1)
  await card.enter(card.answers()[0])
  await dismiss(host)
  for (let day = 0; day < 13; day++) {
    await fastForward(DAY)
    await launch(host)
    await runFor(2000)
    await dismiss(host)
  }
  await expect(buttonOf(host, 1)).toHaveText('Continue')
  const saves = await host.store.list('user:/saves/sudoku/~daily')
  expect(saves.filter(({ key }) => key.endsWith('/start'))).toHaveLength(10)
})

test('a launcher does not show the progress of a look-alike widget beside it', async ({ host }) => {
  await host.open({ is: 'SudokuWidget', size: 4 }, { is: 'PuzzleLauncher', size: 4 })
  const card = new SudokuCard(host.root())
  await card.enter(card.answers()[0])
  await host.reload()
  await runFor(1000)
  await expect(buttonOf(host, 1)).toHaveText('Play')
})
