import { createMemoryStore } from '@puzzle-widgets/core'
import { beforeEach, vi } from 'vitest'
import { createBackup, restoreBackup } from '../testing/backups.js'
import { Card } from '../testing/card.js'
import { freezeTime } from '../testing/clock.js'
import { BARE_LAMPS, LAMPS } from '../testing/lamps/index.js'
import { eventually, expect, test } from '../testing/test.js'
import { GAMES } from './index.js'

const { entry, driver } = LAMPS
const BUILT_IN = GAMES.map(({ name }) => name)
const LAMPS_CARD = { is: 'PuzzleGame', game: 'lamps', puzzle: driver.puzzle }

const launchable = (host) =>
  host.page
    .locator('[data-action=launch]')
    .all()
    .map((button) => button.dataset.game)
const gameInDialog = (host) => new Card(host.page.locator('dialog[open] [data-puzzle]'))

async function play(host, props, moves = driver.moves) {
  host.defaults.games = [entry]
  const card = await host.sudoku({ ...LAMPS_CARD, ...props })
  for (const move of moves) await move(card)
  return card
}

beforeEach(() => {
  vi.stubEnv('TZ', 'UTC')
  freezeTime()
})

test('a card plays the app’s game by name, as soon as the app has it', async ({ host }) => {
  const card = await host.sudoku(LAMPS_CARD)
  await expect(card.alert).toContainText('game cannot be "lamps"')
  host.defaults.games = [entry]
  await card.expectState('ready')
  await expect(card.root).toHaveAttribute('data-puzzle', 'lamps')
})

test.for([
  { is: 'PuzzleLauncher', game: 'lamps' },
  { is: 'PuzzleHub', games: ['lamps'] },
  { is: 'PuzzleHub', games: [{ game: 'lamps', size: 5 }] },
])('a tile opens it by name: %j', async (props, { host }) => {
  host.defaults.games = [entry, BARE_LAMPS.entry]
  const tile = await host.sudoku(props)
  expect(launchable(host)).toEqual(['lamps'])
  await tile.click('launch')
  await gameInDialog(host).expectState('ready')
  await expect(gameInDialog(host).root).toHaveAttribute('data-puzzle', 'lamps')
})

test('the hub lists it after the built-in games, and only in its own app', async ({ host }) => {
  const other = host.newTab()
  host.defaults.games = [entry]
  await host.open({ is: 'PuzzleHub' })
  await other.open({ is: 'PuzzleHub' })
  expect([launchable(host), launchable(other)]).toEqual([[...BUILT_IN, 'lamps'], BUILT_IN])
})

test('the records name it, also once it arrives late, and open its days', async ({ host }) => {
  await (await play(host)).expectState('won')
  host.defaults.games = undefined
  const records = await host.sudoku({ is: 'PuzzleRecords' })
  await expect(records.root).toContainText('lamps 4×4')
  host.defaults.games = [entry]
  await expect(records.root).toContainText('Lamps 4×4')

  await host.setProps({ game: 'lamps' })
  await records.root.locator('[data-date="2030-01-09"]').click()
  await expect(gameInDialog(host).root).toHaveAttribute('data-puzzle', 'lamps')
  expect(host.events('error')).toEqual([])
})

test('a backup carries its results and its saves', async ({ host }) => {
  await (await play(host, { saveKey: 'won' })).expectState('won')
  await play(host, { saveKey: 'begun' }, driver.moves.slice(0, 1))
  await host.open()
  const store = createMemoryStore()
  await restoreBackup(store, undefined, await createBackup(host.store))

  const restored = host.newTab(store)
  await eventually(async () => expect(await restored.storedWins()).toHaveLength(1))
  const card = await play(restored, { saveKey: 'begun' }, driver.moves.slice(1))
  await card.expectState('won')
})

test.for([
  [entry, 'a list of what defineGame returns'],
  [['lamps'], 'games cannot be "lamps"'],
  [[null], 'what defineGame returns'],
  [[driver.definition], 'what defineGame returns'],
  [[{ ...entry, name: 'My game' }], 'name cannot be "My game"'],
  [[entry, { ...entry }], 'each game once'],
  [[{ ...entry, name: 'sudoku' }], 'a name that no built-in game has'],
])('wrong list %# is an error on each card that looks games up', async ([games, words], { host }) => {
  host.defaults.games = games
  const cards = ['PuzzleGame', 'PuzzleLauncher', 'PuzzleHub', 'PuzzleRecords']
  await host.open(...cards.map((is) => ({ is })))
  for (const index of cards.keys()) await expect(new Card(host.root(index)).alert).toContainText(words)
  expect(host.events('error')).toMatchObject(cards.map(() => ({ code: 'invalid-option' })))
})
