import { freezeTime, runFor } from '../testing/clock.js'
import { digitsOf, TWO_BLANKS, TWO_SLIDES } from '../testing/puzzles.js'
import { SlidingCard } from '../testing/sliding-card.js'
import { eventually, expect, test } from '../testing/test.js'

const BOARD = '1 2 3/4 0 5/7 8 6'

test('a reload brings back entries, notes, history, clock, mistakes, hints and preferences', async ({
  host,
}) => {
  freezeTime()
  const card = await host.sudoku()
  await card.toggleSetting('Mark wrong entries at once')
  const [first, second, third, last] = card.answers()
  await card.enter(first, { cell: second.cell, digit: (second.digit % 9) + 1 })
  await card.note(third)
  await card.click('hint')
  await expect(card.button('rewind')).toBePresent()
  await card.enter(last)
  await card.click('undo')
  await runFor(7300)
  const values = card.values()

  await host.reload()
  await card.expectState('playing')
  await card.expectValues(values)
  await expect(card.cell(third.cell)).toHaveAttribute('data-notes', String(third.digit))
  await expect(card.cell(second.cell)).toHaveAttribute('aria-invalid', 'true')
  await expect(card.mistakes).toContainText('1')

  // The board is on show, so it can be thought about.
  await runFor(60_000)
  await expect(card.timer).toHaveText('01:07')

  await card.click('redo')
  await expect(card.cell(last.cell)).toHaveAttribute('data-value', String(last.digit))
  await card.enter(second)
  await card.win()
  await expect(card.figure('Hints')).toHaveText('1')
})

test('games are kept per user and per save key, and swap live', async ({ host }) => {
  const card = await host.sliding({ puzzle: BOARD, userId: 'ann' })
  await card.push(4)
  for (const other of [{ userId: 'bo' }, { userId: 'ann', saveKey: 'other' }]) {
    await host.setProps(other)
    await card.expectBoard(BOARD)
    await card.push(2)
  }
  await host.setProps({ saveKey: undefined })
  await card.expectBoard('1 2 3/0 4 5/7 8 6')
})

test('look-alike widgets on one page each get their own game back', async ({ host }) => {
  await host.open(...[0, 1].map(() => ({ is: 'SlidingPuzzleWidget', puzzle: BOARD })))
  const [left, right] = [0, 1].map((index) => new SlidingCard(host.root(index)))
  await left.push(4)
  await right.push(2)
  await host.reload()
  await left.expectBoard('1 2 3/0 4 5/7 8 6')
  await right.expectBoard('1 0 3/4 2 5/7 8 6')
})

test('a widget given a puzzle resumes only a game of that puzzle', async ({ host }) => {
  const card = await host.sliding({ puzzle: BOARD })
  await card.push(4)
  await host.sliding({ puzzle: TWO_SLIDES })
  await card.expectBoard(TWO_SLIDES)
  await card.click('new')
  await card.focusBoard()
  await card.press('ArrowUp', 'ArrowLeft', 'ArrowDown')
  const shuffled = card.values()

  // The game that the player went on to is neither taken from its tab nor lost.
  const second = await host.newTab().sliding({ puzzle: TWO_SLIDES })
  await second.expectBoard(TWO_SLIDES)
  await second.click('other')
  await second.expectValues(shuffled)
  await card.expectValues(shuffled)
})

test('a reload brings back the game that replaced a given puzzle, for as long as it lasts', async ({
  host,
}) => {
  const card = await host.sudoku({ puzzle: TWO_BLANKS })
  await card.click('new')
  await eventually(() => expect(card.values()).not.toEqual(digitsOf(TWO_BLANKS)))
  await card.enter(card.answers()[0])
  const played = card.values()
  for (let reloads = 0; reloads < 2; reloads++) {
    await host.reload()
    await card.expectValues(played)
  }
  await card.win()
  await host.reload()
  await card.expectValues(digitsOf(TWO_BLANKS))
})

test('a damaged or newer save is skipped, reported and kept', async ({ host }) => {
  const card = await host.sliding({ size: 3 })
  await eventually(async () => expect(await host.store.list('user:/saves/')).toHaveLength(1))
  const [{ key, value }] = await host.store.list('user:/saves/')
  const spoiled = [
    { key, value: { ...value, version: 99 } },
    { key: key.replace(value.id, 'other'), value: { ...value, setup: { puzzle: { rows: 3 } } } },
  ]
  await host.open()
  for (const entry of spoiled) await host.store.set(entry.key, entry.value)
  await host.sliding({ size: 3 })
  await card.expectState('ready')
  await expect(card.alert).toHaveText('Some saved data could not be read.')
  expect(host.events('error')).toMatchObject([{ code: 'unreadable-entry', details: { count: 2 } }])
  await card.click('new')
  await card.win()
  expect(await host.store.list('')).toEqual(expect.arrayContaining(spoiled))
})

test('a link that is opened again shows its puzzle, with a way back to the other game', async ({ host }) => {
  const card = await host.sudoku({ puzzle: TWO_BLANKS })
  await card.click('new')
  await eventually(() => expect(card.values()).not.toEqual(digitsOf(TWO_BLANKS)))
  await card.enter(card.answers()[0])
  const played = card.values()
  window.dispatchEvent(new Event('pagehide'))
  await host.sudoku({ puzzle: TWO_BLANKS })
  await card.expectValues(digitsOf(TWO_BLANKS))
  await card.click('other')
  await card.expectValues(played)
})

test('settings that cannot be read are reported and kept, and do not trouble the player', async ({
  host,
}) => {
  const newer = { key: 'user:/preferences/sliding/', value: { version: 99, values: { hideClock: true } } }
  await host.store.set(newer.key, newer.value)
  const card = await host.sliding()
  await card.toggleSetting('Mark tiles in place')
  expect(host.events('error')).toMatchObject([{ code: 'unreadable-entry', details: { keys: [newer.key] } }])
  await expect(card.alert).toHaveCount(0)
  expect(await host.store.list('')).toContainEqual(newer)
})
