import { Card } from '../testing/card.js'
import { PuzzleButton, PuzzleWidgets, SlidingPuzzleWidget, SudokuWidget } from '@puzzle-widgets/vue'
import { h } from 'vue'
import { SHORT_GAMES } from '../testing/games.js'
import { mountWidget } from '../testing/mount.js'
import { CLASSIC, TWO_BLANKS, TWO_SLIDES } from '../testing/puzzles.js'
import { eventually, expect, test } from '../testing/test.js'
import * as user from '../testing/user.js'

const buttonsOf = (card) =>
  card.panel
    .locator('[aria-pressed]')
    .all()
    .map((button) => button.getAttribute('aria-label') ?? button.textContent.trim())

/** The buttons of each game's own features. Those that all games have are in `games/every-game.test.ts`. */
const ACTIONS = {
  sudoku: {
    notes: 'notes fill-notes',
    check: 'check',
    practice: 'practice',
    import: 'import',
    print: 'print',
  },
  sliding: { picture: 'picture', custom: 'custom' },
}

test.for(Object.keys(ACTIONS))(
  '%s: each of its own features loses its buttons and no others, live',
  async (name, { host }) => {
    const { card } = await SHORT_GAMES[name](host)
    const all = await card.allActions()
    for (const [feature, actions] of Object.entries(ACTIONS[name])) {
      await host.setProps({ features: { [feature]: false } })
      const left = await card.allActions()
      expect(all.filter((action) => !left.includes(action)).sort(), feature).toEqual(
        actions.split(' ').sort(),
      )
    }
  },
)

test('the menu has a break’s items in front, and the rest one level down', async ({ host }) => {
  const card = await host.sudoku({ puzzle: TWO_BLANKS })
  const items = () => new Card(card.panel).actions().join(' ')
  await card.click('menu')
  await eventually(() => expect(items()).toBe('close check restart daily records settings help more'))
  await card.click('more')
  await eventually(() =>
    expect(items()).toBe('back close fill-notes reveal opponent practice import share print'),
  )
  await card.expectFocusInside()
  await card.click('menu')
  await expect(card.panel).toHaveCount(0)
  await card.click('menu', 'more', 'back')
  await expect(card.button('more')).toBePresent()
  await card.expectFocusInside()

  const off = ['notes', 'reveal', 'opponent', 'practice', 'import', 'share', 'print']
  await host.setProps({ features: Object.fromEntries(off.map((name) => [name, false])) })
  await expect(card.button('more')).toHaveCount(0)
})

test('a panel closes when its feature is turned off, and the bot goes', async ({ host }) => {
  const { card } = await SHORT_GAMES.sliding(host, { opponent: 'easy' })
  await card.click('menu', 'records')
  await expect(card.root.locator('[data-progress]')).toHaveCount(2)
  await expect(card.button('backup')).toHaveCount(1)
  await host.setProps({ features: { records: false, opponent: false } })
  await expect(card.root.locator('[role=dialog], [data-progress]')).toHaveCount(0)
})

test('without notes and import, their keys and drops do nothing', async ({ host }) => {
  const card = await host.sudoku({ puzzle: TWO_BLANKS, features: { notes: false, import: false } })
  await card.pressAt(0, 'n', 'Shift+1')
  await card.expectCells('[data-notes]', [])
  await user.drag('dragover', card.root.element, new File([CLASSIC], 'dropped.txt'))
  expect(card.root.element.hasAttribute('data-dropping')).toBe(false)

  await host.setProps({ features: {} })
  await card.dropFile(CLASSIC)
  await expect(card.panel).toContainText('One solution')
})

test('the plugin’s features are defaults, and a prop overrides them one by one', async () => {
  const { wrapper } = await mountWidget(SudokuWidget, {
    props: { features: { notes: true } },
    global: { plugins: [[PuzzleWidgets, { features: { notes: false, hints: false } }]] },
  })
  expect(['notes', 'hint'].map((action) => wrapper.find(`[data-action=${action}]`).exists())).toEqual([
    true,
    false,
  ])
  await wrapper.vm.hint()
  expect(wrapper.find('[data-hint]').exists()).toBe(false)
})

test('`choices` limits the pickers, and decides a first game that no prop does', async ({ host }) => {
  const sudoku = await host.sudoku({
    choices: { difficulty: ['hard', 'expert'], size: [6, 9, 4], variant: ['diagonal'] },
  })
  await expect(sudoku.button('level')).toHaveText('Hard · Diagonal')
  await sudoku.click('level')
  await eventually(() => expect(buttonsOf(sudoku)).toEqual(['6×6', '9×9', 'Hard', 'Expert']))
  await sudoku.click('close', 'menu', 'more', 'print')
  await expect(sudoku.panel.locator('select').nth(0).locator('option')).toHaveText(['Hard', 'Expert'])

  const sliding = await host.sliding({ choices: { size: [3, 5] } })
  await expect(sliding.cells).toHaveCount(9)
  await sliding.click('level')
  await eventually(() => expect(buttonsOf(sliding)).toEqual(['3×3', '5×5']))
})

test('the header names the game, or has the host’s text, slot or nothing', async () => {
  const { wrapper } = await mountWidget(SlidingPuzzleWidget)
  expect(wrapper.text()).toMatch(/^Sliding puzzle/)
  await wrapper.setProps({ heading: '<b>Break</b>' })
  expect([wrapper.text().slice(0, 12), wrapper.attributes('aria-label')]).toEqual([
    '<b>Break</b>',
    '<b>Break</b>',
  ])
  await wrapper.setProps({ heading: false })
  expect([wrapper.text().slice(0, 3), wrapper.attributes('aria-label')]).toEqual(['4×4', 'Sliding puzzle'])

  const slotted = await mountWidget(SudokuWidget, { slots: { header: () => h('h2', 'Mine') } })
  expect(slotted.wrapper.text()).toMatch(/^MineEasy/)
})

test('a host’s own toolbar can do all that ours does', async () => {
  const toolbar = () => h(PuzzleButton, { label: 'Mine', pressed: true })
  const { wrapper, cells, values } = await mountWidget(SudokuWidget, {
    props: { puzzle: TWO_BLANKS, toolbar: false, store: false },
    slots: { toolbar },
  })
  const game = wrapper.vm
  expect(wrapper.find('[data-action=undo], [data-action=hint], [data-action=new]').exists()).toBe(false)
  expect(wrapper.get('button[aria-label=Mine]').attributes('aria-pressed')).toBe('true')
  expect([game.status, game.canUndo, game.canHint, game.progress]).toEqual(['ready', false, true, 0])

  await cells()[0].trigger('focusin')
  await cells()[0].trigger('keydown', { key: '1' })
  expect([game.status, game.canUndo, game.progress]).toEqual(['playing', true, 50])
  game.undo()
  game.toggleNotes()
  await cells()[0].trigger('keydown', { key: '1' })
  expect([game.notesMode, game.canRedo, values()[0], cells()[0].attributes('data-notes')]).toEqual([
    true,
    false,
    0,
    '1',
  ])
  game.askNewGame()
  await eventually(() => expect(wrapper.get('[role=dialog]').text()).toContain('Leave this game?'))
})

test('the template ref leaves a covered board alone', async () => {
  const { wrapper, cells, values } = await mountWidget(SudokuWidget, {
    props: { puzzle: TWO_BLANKS, store: false },
  })
  await cells()[0].trigger('focusin')
  await cells()[0].trigger('keydown', { key: '1' })
  await wrapper.get('[data-action=menu]').trigger('click')
  await eventually(() => wrapper.get('[role=dialog]'))
  expect([wrapper.vm.undo(), values()[0]]).toEqual([false, 1])
})

test.for([[{ prnt: false }], ['print'], [false]])('`features` cannot be %j', async ([features], { host }) => {
  const sudoku = await host.sudoku({ features })
  await expect(sudoku.alert).toContainText('features')
})

test('without notes, a key that asks for one writes nothing', async ({ host }) => {
  const sudoku = await host.sudoku({ puzzle: TWO_BLANKS, features: { notes: false } })
  await sudoku.pressAt(0, 'Shift+Digit1')
  await sudoku.expectState('ready')
  await sudoku.pressAt(0, '1')
  await sudoku.expectState('playing')
})

test('a custom element has the same methods and state', async () => {
  await import('../elements/index.js')
  const element = Object.assign(document.createElement('sliding-puzzle-widget'), {
    puzzle: TWO_SLIDES,
    store: false,
  })
  document.body.append(element)
  await eventually(() => expect(element.status).toBe('ready'))
  await element.hint()
  await element.hint()
  expect([element.status, element.canUndo]).toEqual(['playing', true])
  element.remove()
})
