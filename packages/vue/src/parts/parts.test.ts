import { readSudoku } from '@puzzle-widgets/core/internal/sudoku'
import { useSlidingPuzzle, useSudoku } from '@puzzle-widgets/vue'
import {
  SlidingBoard,
  SudokuBoard,
  SudokuKeypad,
  SudokuRoot,
  SudokuSettings,
} from '@puzzle-widgets/vue/parts'
import { mount } from '@vue/test-utils'
import { createSSRApp, h, nextTick, reactive } from 'vue'
import { renderToString } from 'vue/server-renderer'
import { CLASSIC, digitsOf, KILLER, TWO_BLANKS, TWO_SLIDES } from '../testing/puzzles.js'
import { SlidingCard } from '../testing/sliding-card.js'
import { SudokuCard } from '../testing/sudoku-card.js'
import { eventually, expect, test } from '../testing/test.js'

/** Mounts a host's own card. `setup` returns the render function of what is in it. */
async function ownCard(host, Driver, setup) {
  const is = {
    inheritAttrs: false,
    setup() {
      const render = setup()
      return () => h('div', { 'data-puzzle': 'own' }, render())
    },
  }
  await host.open({ is })
  return new Driver(host.root())
}

async function ownSudoku(host, options, content = () => [h(SudokuBoard)], rootProps = {}) {
  let game
  const card = await ownCard(host, SudokuCard, () => {
    game = useSudoku({ store: host.store, ...options })
    return () => h(SudokuRoot, { game, ...rootProps }, content)
  })
  await eventually(() => expect(game.status.value).not.toBe('loading'))
  return { card, game }
}

test('a root and a board are a whole game: keypad, keys, notes, undo and announcements', async ({ host }) => {
  const { card, game } = await ownSudoku(host, { puzzle: TWO_BLANKS }, ({ message }) => [
    h(SudokuBoard),
    h('p', message),
  ])
  await card.pick({ cell: 0, digit: 3 })
  await card.expectCells('[aria-invalid]', [0, 2, 4])
  await expect(card.root.locator('p')).toHaveText('3 is already in row 1')
  await card.pressAt(0, 'Control+z')
  await card.note({ cell: 1, digit: 2 })
  expect(game.notes.value.slice(0, 2)).toEqual([[], [2]])
  await card.expectCells('[aria-selected=true]', [1])

  await card.enter(...card.answers())
  expect(game.status.value).toBe('won')
  await expect(card.status).toContainText('Solved in')
})

test('a keypad in the root writes to the selected cell, in place of the floating one', async ({ host }) => {
  const { card, game } = await ownSudoku(host, { puzzle: TWO_BLANKS }, () => [
    h(SudokuBoard),
    h(SudokuKeypad),
  ])
  await card.cell(1).click()
  await expect(card.keypad).toHaveAttribute('data-keypad', 'docked')
  await card.click('notes')
  await card.key(4).click()
  await card.click('notes')
  await card.pick({ cell: 0, digit: 1 })
  expect([game.state.value.values[0], game.notes.value[1]]).toEqual([1, [4]])
})

test('the board follows the game’s options and its pause, and the root’s language', async ({ host }) => {
  const { card, game } = await ownSudoku(host, { puzzle: CLASSIC, check: 'solution' }, undefined, {
    locale: 'ja',
  })
  await card.enter({ cell: 2, digit: 1 })
  await card.expectCells('[aria-invalid]', [2])
  await expect(card.board).toHaveAttribute('aria-label', '数独')

  game.paused.value = true
  await expect(card.root.locator('[data-state=paused]')).toHaveCount(1)
  await card.enter({ cell: 2, digit: 4 })
  expect(game.state.value.values[2]).toBe(1)
})

test('a sliding board plays the game that it is given, also through a reactive copy', async ({ host }) => {
  let game
  const card = await ownCard(host, SlidingCard, () => {
    game = reactive({ ...useSlidingPuzzle({ puzzle: TWO_SLIDES, store: false }) })
    return () => h(SlidingBoard, { game })
  })
  await card.push(7)
  await expect(card.status).toHaveText('7 left')
  await card.focusBoard()
  await card.press('ArrowLeft')
  expect([game.status, game.moves]).toEqual(['won', 2])
})

test.for([
  [SudokuBoard, CLASSIC, digitsOf(CLASSIC)],
  [SlidingBoard, TWO_SLIDES, [1, 2, 3, 4, 5, 6, 0, 7, 8]],
])(
  'a board that is given only a puzzle is read-only, on a server too',
  async ([Board, puzzle, values], { host }) => {
    const card = await ownCard(host, SudokuCard, () => () => h(Board, { puzzle }))
    await card.cell(7).click()
    await card.expectValues(values)
    await expect(card.board).toHaveAttribute('aria-readonly', 'true')
    await expect(card.root.locator('[tabindex], [aria-selected], [data-keypad]')).toHaveCount(0)
    const html = await renderToString(createSSRApp(Board, { puzzle }))
    expect(html.match(/role="gridcell"/g)).toHaveLength(values.length)
  },
)

test('heavy lines part the boxes, and a Latin square has none', () => {
  const edges = (variant, side) =>
    mount(SudokuBoard, { props: { puzzle: { size: 6, variant, cells: Array(36).fill(0) } } })
      .findAll('[role=gridcell]')
      .flatMap((cell, index) => (cell.classes(`pw-edge-${side}`) ? [index] : []))
  expect(edges('classic', 'right')).toEqual([2, 8, 14, 20, 26, 32])
  expect(edges('classic', 'bottom')).toEqual([6, 7, 8, 9, 10, 11, 18, 19, 20, 21, 22, 23])
  expect([...edges('latin', 'right'), ...edges('latin', 'bottom')]).toEqual([])
})

test.for([
  [SudokuBoard, { puzzle: '123' }, 'wrong-cell-count'],
  [SudokuBoard, {}, 'invalid-option'],
  [SlidingBoard, { puzzle: '1 2 2/4 5 6/7 8 0' }, 'invalid-tiles'],
  [SlidingBoard, {}, 'invalid-puzzle'],
  [SlidingBoard, { game: { play() {} } }, 'invalid-option'],
])('a board shows and emits what is wrong with its props: %#', async ([Board, props, code]) => {
  const wrapper = mount(Board, { props })
  await eventually(() => expect(wrapper.emitted('error')).toMatchObject([[{ code }]]))
  await eventually(() => expect(wrapper.get('[role=alert]').text()).not.toBe(''))
})

test('a missing root, and a wrong game in it, are named', () => {
  const global = { config: { warnHandler() {} } }
  expect(() => mount(SudokuKeypad, { global })).toThrow('inside a SudokuRoot')
  expect(() => mount(SudokuRoot, { global, props: { game: {} } })).toThrow('useSudoku()')
})

test('the parts have the settings, digit first and the offer to finish', async ({ host }) => {
  const parts = () => [h(SudokuBoard), h(SudokuKeypad), h(SudokuSettings)]
  const { card, game } = await ownSudoku(host, { puzzle: TWO_BLANKS }, parts, { input: 'digit-first' })
  await card.root.getByRole('switch', { name: 'Automatic notes' }).click()
  await expect(card.cell(1)).toHaveAttribute('data-notes', '2')
  await card.key(1).click()
  await card.cell(0).click()
  await card.click('finish')
  expect(game.status.value).toBe('won')
})

test('a root plays a killer, and tells its sums', async ({ host }) => {
  const { card, game } = await ownSudoku(host, { puzzle: KILLER }, ({ sums }) => [
    h(SudokuBoard),
    h('p', sums),
  ])
  await card.cell(2).focus()
  await expect(card.root.locator('p')).toHaveText('Ways to make 7: 3+4')
  await card.enter({ cell: 0, digit: 3 })
  expect(game.conflicts.value).toMatchObject([{ unit: 'cage', index: 0, sum: 3 }])
})

test('a lone board never shows a killer without its cages', async ({ host }) => {
  const props = reactive({ puzzle: `latin:${TWO_BLANKS}` as unknown })
  const card = await ownCard(host, SudokuCard, () => () => h(SudokuBoard, props))
  await card.expectValues(digitsOf(TWO_BLANKS))
  props.puzzle = readSudoku(KILLER)
  await nextTick()
  await expect(card.board.locator('[data-cage] text')).toHaveText(['3', '7', '9', '3'])
})
