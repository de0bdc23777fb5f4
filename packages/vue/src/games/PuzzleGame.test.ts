import { createMemoryStore } from '@puzzle-widgets/core'
import { readdirSync } from 'node:fs'
import { h, ref } from 'vue'
import { useBoardHandle } from '../browser/board-handle.js'
import { defineGame } from '../card/view.js'
import { createBackup, restoreBackup } from '../testing/backups.js'
import { Card } from '../testing/card.js'
import { freezeTime, runFor } from '../testing/clock.js'
import { LISTED_GAMES, openGame } from '../testing/every-game.js'
import { BARE_LAMPS, LAMPS } from '../testing/lamps/index.js'
import { bareView, Board } from '../testing/lamps/view.js'
import { mountWidget } from '../testing/mount.js'
import { eventually, expect, test } from '../testing/test.js'
import PuzzleGame from './PuzzleGame.vue'

const CORE_LIST = '../../../core/src/games/index.ts'

test('the list has the games of core, and one folder for each, by which the browser tests find them', async () => {
  const names = LISTED_GAMES.map(({ entry }) => entry.name)
  const { GAMES } = await import(CORE_LIST)
  const folders = readdirSync(import.meta.dirname, { withFileTypes: true }).filter((one) => one.isDirectory())
  expect(folders.map(({ name }) => name).sort()).toEqual(names.toSorted())
  expect(GAMES.map(({ name }) => name).sort()).toEqual(names.toSorted())
  expect(LISTED_GAMES.map(({ driver }) => driver.definition.name)).toEqual(names)
})

test('it plays Sudoku by default, follows its `game`, and names the games when that is wrong', async ({
  host,
}) => {
  await host.open({ is: 'PuzzleGame' })
  const card = new Card(host.root())
  await expect(card.root).toHaveAttribute('data-puzzle', 'sudoku')
  await host.setProps({ game: 'chess' })
  await card.expectState('error')
  await expect(card.alert).toHaveText(/^game cannot be "chess"\. Expected: .*sliding/)
  expect(host.events('error')).toMatchObject([{ code: 'invalid-option' }])

  await host.setProps({ game: LAMPS.entry })
  await card.expectState('ready')
  await expect(card.root).toHaveAttribute('data-puzzle', 'lamps')
  await expect(card.root).toHaveAttribute('aria-label', 'Lamps')
})

test.for([{ name: 'Lamps' }, { name: 'a/b' }, { name: 'constructor' }, { load: undefined }])(
  '`defineGame` refuses %o',
  (wrong) => expect(() => defineGame({ ...LAMPS.entry, ...wrong })).toThrow(Object.keys(wrong)[0]),
)

test('a game that fails to load says so, and opens on a retry', async ({ host }) => {
  let isOnline = false
  const load = () => (isOnline ? LAMPS.entry.load() : Promise.reject(new Error('Offline.')))
  await host.open({ is: 'PuzzleGame', game: { ...LAMPS.entry, load } })
  const card = new Card(host.root())
  await card.expectState('error')
  expect(host.events('error')).toMatchObject([{ code: 'load-failed' }])
  isOnline = true
  await card.click('retry')
  await card.expectState('ready')
})

test('the clock waits while something holds the board’s place', async ({ host }) => {
  freezeTime()
  const hasBoard = ref(true)
  const Placeholder = {
    props: ['scope'],
    setup({ scope }) {
      const element = ref()
      useBoardHandle(
        () => scope,
        () => element.value && { element: element.value, waiting: 'loading' },
      )
      return () => h('div', { ref: element })
    },
  }
  const SlowBoard = ({ input }) =>
    hasBoard.value ? h(Board, { input }) : h(Placeholder, { scope: input.cursor.scope })
  const entry = { ...BARE_LAMPS.entry, load: async () => ({ default: { ...bareView, Board: SlowBoard } }) }
  const { card, start, finish } = await openGame(host, { ...BARE_LAMPS, entry })
  await start()
  await runFor(2000)
  hasBoard.value = false
  await card.expectState('loading')
  await runFor(30_000)
  hasBoard.value = true
  await card.expectState('playing')
  await runFor(1000)
  await finish()
  await eventually(() => expect(host.events('complete')).toMatchObject([{ elapsed: 3000 }]))
})

test('it fills its slots, and tells its host of a pause', async () => {
  const { wrapper, cells, button } = await mountWidget(PuzzleGame, {
    props: { game: LAMPS.entry, puzzle: LAMPS.driver.puzzle, store: false },
    slots: {
      header: () => h('h2', 'Mine'),
      toolbar: ({ status }) => h('b', status),
      complete: ({ moves }) => h('i', `${moves} lamps`),
    },
  })
  await cells()[0].trigger('click')
  for (let presses = 0; presses < 2; presses++) await button('pause').trigger('click')
  expect(wrapper.emitted('update:paused')).toEqual([[true], [false]])
  await cells()[1].trigger('click')
  const texts = () => ['h2', 'b', 'i'].map((tag) => wrapper.get(tag).text())
  await eventually(() => expect(texts()).toEqual(['Mine', 'won', '2 lamps']))
})

test('the card leaves out what a definition lacks: its buttons, keys and methods', async ({ host }) => {
  const optional = ['help', 'hint', 'opponent', 'reveal', 'share']
  let widget
  async function actionsOf(game) {
    const { card } = await openGame(host, game)
    return card.allActions()
  }
  const [full, bare] = [await actionsOf(LAMPS), await actionsOf(BARE_LAMPS)]
  expect(full.filter((action) => !bare.includes(action)).sort()).toEqual(optional)

  const { card } = await openGame(host, BARE_LAMPS, { opponent: true, ref: (one) => (widget = one) })
  await card.focusBoard()
  await card.press('h', '?')
  await widget.hint()
  await card.expectState('ready')
  await expect(
    card.root.locator('[role=dialog], [role=alert], [data-progress], [data-action=tour]'),
  ).toHaveCount(0)
})

test('a game’s own messages load with the language, fall back to English, and can be reworded', async ({
  host,
}) => {
  const { card } = await openGame(host, LAMPS, { locale: 'ru' })
  expect(card.cellNames()[0]).toBe('строка 1, столбец 1, лампа 1 не горит')
  await host.setProps({ locale: 'de' })
  await expect(card.button('menu')).toHaveAccessibleName('Menü')
  await expect(card.cell(0)).toHaveAccessibleName(/^Zeile 1, Spalte 1, lamp 1 is dark$/)
  await host.setProps({ messages: { lamps: { dark: 'Lampe {number} ist aus' } } })
  await expect(card.cell(0)).toHaveAccessibleName(/, Lampe 1 ist aus$/)
})

test('a page without a game keeps its results and saves, lists them by its name, and restores them', async ({
  host,
}) => {
  freezeTime()
  const away = host.newTab(createMemoryStore())
  await (await openGame(away, LAMPS)).win()
  const unfinished = await openGame(away, LAMPS, { saveKey: 'second' })
  await unfinished.start()
  await runFor(4000)
  const board = unfinished.card.cellNames()
  await away.open()
  const backup = await createBackup(away.store)

  await host.open({ is: 'PuzzleRecords' })
  const records = new Card(host.root())
  await records.chooseFile(backup)
  await expect(records.root).toContainText('lamps 4×4')
  await expect(records.root).toContainText('Won1')
  await host.reload()
  await expect(records.root).toContainText('Won1')
  expect(host.events('error')).toEqual([])

  const back = host.newTab(createMemoryStore())
  await restoreBackup(back.store, undefined, await createBackup(host.store))
  const { card } = await openGame(back, LAMPS, { saveKey: 'second' })
  await card.expectState('playing')
  await card.expectCellNames(board)
  await expect(card.timer).toHaveText('00:04')
  expect(await back.storedWins()).toEqual(await away.storedWins())
})
