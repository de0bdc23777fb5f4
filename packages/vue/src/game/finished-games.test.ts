import { createBackup, restoreBackup } from '../testing/backups.js'
import { beforeEach } from 'vitest'
import { Backend } from '../testing/backend.js'
import { freezeTime, runFor } from '../testing/clock.js'
import { CLASSIC, TWO_BLANKS, TWO_SLIDES } from '../testing/puzzles.js'
import { SudokuCard } from '../testing/sudoku-card.js'
import { expect, test } from '../testing/test.js'

beforeEach(() => freezeTime())

test('a tab that missed the ending cannot change the terms of a finished game', async ({ host }) => {
  const backend = new Backend()
  const [first, stale] = [0, 1].map(() => host.newTab(backend.connect().store))
  const card = await first.sudoku({ puzzle: CLASSIC })
  await card.pressAt(2, '1')
  const there = await stale.sudoku({ puzzle: CLASSIC })
  await card.pressAt(2, '2', '1', '4')
  await card.win()
  await expect(card.panel).toBePresent()
  const figures = card.figure('Mistakes').element.textContent

  await stale.setProps({ maxMistakes: 3 })
  await runFor(3000)
  await there.expectState('won')
  await first.reload()
  await card.expectState('won')
  await expect(card.figure('Mistakes')).toHaveText(figures)
})

test('a result whose winning move was refused outlasts winning again', async ({ host }) => {
  const backend = new Backend()
  const link = backend.connect()
  const first = host.newTab(link.store)
  const card = await first.sliding({ puzzle: TWO_SLIDES })
  await card.push(7)
  await runFor(2000)
  backend.fate = ({ type, keys }) => (type === 'set' && keys[0].includes('/saves/') ? 'refused' : 'done')
  await card.push(8)
  link.cutOff()
  first.close()

  backend.fate = () => 'done'
  const next = host.newTab(backend.connect().store)
  const again = await next.sliding({ puzzle: TWO_SLIDES })
  await runFor(9000)
  await again.push(8)
  await again.expectState('won')
  expect(next.events('end')).toEqual([])
  expect(await next.storedWins()).toMatchObject([{ value: { elapsed: 2000, assisted: false } }])
})

test('a replaced game that a backup brings back is a second try', async ({ host }) => {
  const card = await host.sliding({ puzzle: TWO_SLIDES })
  await card.push(7)
  const backup = await createBackup(host.store)
  await card.push(8)
  await card.click('menu', 'restart')
  await restoreBackup(host.store, undefined, backup)
  await host.reload()
  await card.click('other')
  await card.push(8)
  expect(host.events('complete')).toMatchObject([{ assisted: true }])
})

for (const subscribe of [true, false]) {
  test(`a daily won in one widget is won in another, and ends once, with${subscribe ? '' : 'out'} \`subscribe\``, async ({
    host,
  }) => {
    const page = host.newTab(new Backend().connect({ subscribe }).store)
    await page.open(
      ...['home', 'page'].map((saveKey) => ({ is: 'SudokuWidget', size: 4, daily: true, saveKey })),
    )
    await new SudokuCard(page.root(0)).win()
    await new SudokuCard(page.root(1)).expectState('won')
    await runFor(10_000)
    expect(page.events('complete')).toMatchObject([{ assisted: false, streak: 1 }])
  })
}

test('a lost game ends too', async ({ host }) => {
  const card = await host.sudoku({ puzzle: TWO_BLANKS, maxMistakes: 1 })
  await card.enter({ cell: 0, digit: 2 })
  expect(host.events('end')).toMatchObject([{ outcome: 'lost', mistakes: 1, log: [{ type: 'move' }] }])
})
