// What the kit does for any game, shown on Stars and Path.
import { starsGame } from '@puzzle-widgets/core'
import { beforeEach, onTestFinished } from 'vitest'
import { defineGame, defineText, defineView } from '../kit.js'
import { loadTranslations, messagesInUse } from '../i18n/catalogue.js'
import { freezeTime, runFor } from '../testing/clock.js'
import { openKitGame } from '../testing/kit-game.js'
import { expect, test } from '../testing/test.js'

const SMALL = 'ABCC/ACCC/ADDC/ADDD'

beforeEach(() => freezeTime())

test('a broken rule is marked and spoken only once it has stood for a moment, and goes at once', async ({
  host,
}) => {
  const { card, tap, note } = await openKitGame(host, 'stars', SMALL)
  await tap(1, 1, 6, 6)
  await runFor(600)
  await card.expectCells('[aria-invalid]', [])
  await expect(note).toContainText('One star per row')
  await runFor(200)
  await card.expectCells('[aria-invalid]', [1, 6])
  await expect(note).toHaveText('Stars must not touch, even at a corner.')
  await expect(card.status).toHaveText('Stars must not touch, even at a corner.')

  await tap(15)
  await card.expectCells('[aria-invalid]', [1, 6])
  await tap(6)
  await card.expectCells('[aria-invalid]', [])
})

test('a hint points out a mistake first, and then says where to look and why before it moves', async ({
  host,
}) => {
  const { card, tap } = await openKitGame(host, 'stars', SMALL)
  await tap(1)
  await card.click('hint')
  await expect(card.status).toHaveText('There is a mistake at row 1, column 2.')
  await card.expectCells('[data-hint=wrong]', [1])
  await card.click('continue', 'hint')
  await expect(card.status).toHaveText('Look at region 2.')
  await card.expectCells('[data-hint=area]', [1])
  await card.click('continue')
  await expect(card.status).toHaveText('Only one cell of region 2 is left for its star: row 1, column 2.')
  expect(card.cellNames()[1]).toBe('row 1, column 2, empty, region 2, marked')
  await card.button('continue').press('Enter')
  await card.expectCells('[data-mark=star]', [1])
  await card.expectCells('[data-hint]', [])
  await card.expectFocusInside()
})

test('a refused puzzle is shown with its cause, and cannot be played', async ({ host }) => {
  const { card, tap } = await openKitGame(host, 'stars', 'AABB/AABB/CCDD/CCDD')
  await expect(card.alert).toHaveText('This puzzle has several solutions.')
  await tap(0)
  await card.expectCells('[data-mark=cross]', [])
  for (const [puzzle, words] of [
    ['AABB/AABB/CCDD/CCDA', 'row 1, column 1 is in several pieces'],
    [{ size: 11, regions: [] }, 'This board has 11 rows, and the largest has 10.'],
  ]) {
    await host.setProps({ puzzle })
    await expect(card.alert).toContainText(words)
  }
})

test('a host’s puzzle is graded, and the next game keeps what can be made of its size and level', async ({
  host,
}) => {
  const puzzle = starsGame.generate({ size: 6, difficulty: 'hard', seed: 1 })
  for (const [given, before, after] of [
    [puzzle, 'Hard · 6×6', 'Hard · 6×6'],
    [SMALL, 'Easy · 4×4', 'Easy'],
  ]) {
    const { card } = await openKitGame(host, 'stars', given)
    await expect(card.button('level')).toHaveText(before)
    const board = card.cellNames()
    await card.click('new')
    await expect(card.button('level')).toHaveText(after)
    expect([card.cellNames().join() === board.join(), host.events('error')]).toEqual([false, []])
  }
})

test('a smaller board after a larger one still has its tab stop', async ({ host }) => {
  const { card } = await openKitGame(host, 'stars', undefined, { size: 8 })
  await card.focusBoard()
  await card.press('Control+End')
  await host.setProps({ size: 5 })
  await expect(card.cells).toHaveCount(25)
  await card.expectCells('[tabindex="0"]', [0])
})

test('a view that lacks a part is refused by its name', () => {
  const parts = { game: starsGame, useInput() {}, Board: {} }
  expect(() => defineView({ ...parts, Board: undefined })).toThrow('Board cannot be undefined')
  expect(() => defineView({ ...parts, game: { ...starsGame, rules: {} } })).toThrow(
    'game.rules.start cannot be',
  )
})

test('an entry whose view is of another game, or no view, is refused', async ({ host }) => {
  for (const [load, words] of [
    [() => import('../games/stars/view.js'), 'name cannot be "mine". Expected: stars, as in its definition.'],
    [async () => ({}), 'what defineView returns'],
  ]) {
    const { card } = await openKitGame(host, defineGame({ name: 'mine', title: 'Mine', load }))
    await expect(card.alert).toContainText(words)
  }
})

test('a translation may be given, loaded, or the default export of a module', async () => {
  onTestFinished(() => void messagesInUse.delete('mine'))
  const languages = {
    de: { hi: 'Hallo' },
    es: async () => ({ hi: 'Hola' }),
    fr: async () => ({ default: { hi: 'Salut' } }),
  }
  const useText = defineText('mine', { hi: 'Hi' }, languages)
  const said = []
  for (const value of ['de', 'es', 'fr', 'ru']) {
    await loadTranslations(value)
    said.push(useText({ locale: { value }, overrides() {} })('hi'))
  }
  expect(said).toEqual(['Hallo', 'Hola', 'Salut', 'Hi'])
})
