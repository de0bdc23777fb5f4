import { expect, test } from 'vitest'
import { nextTick, reactive } from 'vue'
import { eventually, mountWidget, TWO_BLANKS } from '../../testing/mount.js'
import SudokuWidget from './SudokuWidget.vue'

async function mountSudoku(slots = {}) {
  const widget = await mountWidget(SudokuWidget, { props: { puzzle: TWO_BLANKS, store: false }, slots })
  async function pick(cell: number, digit: number) {
    await widget.cells()[cell].trigger('click')
    await widget.wrapper.get(`[data-digit="${digit}"]`).trigger('click')
  }
  return { ...widget, pick }
}

test('needs no props, and no Worker, popover or indexedDB', async () => {
  expect([globalThis.Worker, globalThis.indexedDB, document.body.showPopover].filter(Boolean)).toEqual([])
  const { state, values, cells } = await mountWidget(SudokuWidget)
  expect(state()).toBe('ready')
  expect(values().filter(Boolean).length).toBeGreaterThan(16)
  const cell = cells()[values().indexOf(0)]
  cell.element.focus()
  await cell.trigger('keydown', { key: '1' })
  expect(state()).toBe('playing')
})

test('plays to a win through the keypad, with one object for each event', async () => {
  const { wrapper, state, pick } = await mountSudoku()
  await pick(0, 3)
  await pick(0, 1)
  await pick(1, 2)
  expect(state()).toBe('won')
  expect(wrapper.emitted('start')).toMatchObject([[{ game: 'sudoku', puzzle: { size: 4 } }]])
  expect(wrapper.emitted('move')?.[0]).toMatchObject([
    { type: 'move', move: { type: 'enter', cell: 0, digit: 3 }, status: 'playing', moves: 1 },
  ])
  expect(wrapper.emitted('complete')).toMatchObject([[{ moves: 3, mistakes: 1, hints: 0 }]])
})

test('fills its slots', async () => {
  const { wrapper, cells, pick } = await mountSudoku({
    cell: '<template #cell="{ cell, value, given }">{{ cell }}:{{ value }}:{{ given }}</template>',
    toolbar: '<template #toolbar="{ status }"><b>{{ status }}</b></template>',
    complete: '<template #complete="{ moves }"><i>{{ moves }} entries</i></template>',
  })
  expect([cells()[1].text(), cells()[2].text(), wrapper.get('b').text()]).toEqual([
    '1:0:false',
    '2:3:true',
    'ready',
  ])
  expect(wrapper.find('i').exists()).toBe(false)
  await pick(0, 1)
  await pick(1, 2)
  await eventually(() => expect(wrapper.get('i').text()).toBe('2 entries'))
})

test('exposes focus, undo, redo, hint and newGame', async () => {
  const { wrapper, cells, values, status, pick } = await mountSudoku()
  wrapper.vm.focus()
  expect(document.activeElement).toBe(cells()[0].element)

  await pick(0, 1)
  expect([wrapper.vm.undo(), wrapper.vm.undo(), wrapper.vm.redo()]).toEqual([true, false, true])
  await wrapper.vm.hint()
  await nextTick()
  expect(status()).toContain('Look at')
  await wrapper.vm.newGame({ size: 6 })
  await nextTick()
  expect(values()).toHaveLength(36)
})

test('keeps its game when the host renders an equal puzzle again', async () => {
  const puzzle = () => reactive({ size: 4, variant: 'classic', cells: [1, ...Array(15).fill(0)] } as const)
  const { wrapper, cells, state } = await mountWidget(SudokuWidget, {
    props: { puzzle: puzzle(), store: false },
  })
  cells()[1].element.focus()
  await cells()[1].trigger('keydown', { key: '2' })
  await wrapper.setProps({ puzzle: puzzle() })
  expect(state()).toBe('playing')
  await wrapper.setProps({ puzzle: TWO_BLANKS })
  await eventually(() => expect(state()).toBe('ready'))
})
