import { enableAutoUnmount, mount } from '@vue/test-utils'
import { afterEach, expect, test, vi } from 'vitest'
import { h, nextTick, shallowReactive } from 'vue'
import { useBoardHandle } from '../browser/board-handle.js'
import { createFocusScope } from '../browser/focus-scope.js'
import { provideLanguage } from '../i18n/language.js'
import { createCursor } from './cursor.js'
import { cellGestures } from './gestures.js'
import GridBoard from './GridBoard.vue'

enableAutoUnmount(afterEach)

const lettered = (letters: string) => [...letters].map((letter) => ({ letter }))

/** A playable board of 2×4 letters, unless `given` says otherwise. */
function mountBoard(given = {}) {
  const props = shallowReactive({ cols: 4, cells: lettered('abcdefgh'), ...given })
  const gestures = { tap: vi.fn(), drag: vi.fn(), dragEnd: vi.fn() }
  const describe = vi.fn(({ letter }) => letter)
  const slots = { cell: ({ view }) => h('b', view.letter), over: () => h('circle') }
  let scope, cursor
  const wrapper = mount(
    {
      setup() {
        provideLanguage(() => ({}))
        scope = createFocusScope()
        cursor = createCursor(scope)
        const { click, pointerdown, pointermove } = cellGestures(cursor, gestures)
        const listeners = { onClick: click, onPointerdown: pointerdown, onPointermove: pointermove }
        return () =>
          h('div', { ...scope.bindings, onKeydown: cursor.onKey }, [
            h(GridBoard, { label: 'Letters', describe, cursor, ...listeners, ...props }, slots),
          ])
      },
    },
    { attachTo: document.body },
  )
  const cells = () => wrapper.findAll('[role=gridcell]')
  const where = (selector: string) =>
    cells().flatMap(({ element }, cell) => (element.matches(selector) ? [cell] : []))
  return { wrapper, props, slots, scope, cursor, gestures, describe, cells, where }
}

test('a board has rows of named cells, and layers in units of one cell', () => {
  const { wrapper, cells } = mountBoard()
  expect(wrapper.findAll('[role=grid] > [role=row]').map((row) => row.text())).toEqual(['abcd', 'efgh'])
  expect(cells()[6].attributes('aria-label')).toBe('row 2, column 3, g')
  expect(wrapper.get('svg').attributes('viewBox')).toBe('0 0 4 2')
})

test('heavy lines part regions, and never run along the frame', () => {
  const { where } = mountBoard({ lined: true, regions: [0, 0, 1, 1, 0, 2, 2, 1] })
  expect([where('.pw-edge-right'), where('.pw-edge-bottom')]).toEqual([
    [1, 4, 6],
    [1, 2],
  ])
})

test('the one tab stop follows the keys, and stops at the edges', async () => {
  const { scope, where } = mountBoard()
  scope.focus()
  for (const [key, cell, ctrlKey] of [
    ['ArrowUp', 0],
    ['End', 3],
    ['ArrowRight', 3],
    ['ArrowDown', 7],
    ['ArrowDown', 7],
    ['ArrowLeft', 6],
    ['Home', 4],
    ['Home', 0, true],
    ['End', 7, true],
  ] as const) {
    document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, ctrlKey, bubbles: true }))
    await nextTick()
    expect([where(':focus'), where('[tabindex="0"]')]).toEqual([[cell], [cell]])
  }
})

test('a game that moves the cursor takes the focus along, but never from elsewhere', () => {
  const { scope, cursor, where } = mountBoard()
  cursor.moveTo(2)
  expect(where(':focus')).toEqual([])
  scope.focus()
  cursor.moveTo(5)
  expect(where(':focus')).toEqual([5])
})

test('only the cells whose data changed are drawn again', async () => {
  const { wrapper, props, describe } = mountBoard({ keepsSlot: true })
  describe.mockClear()
  props.cells = lettered('abcdeXgh')
  await nextTick()
  expect(wrapper.text()).toBe('abcdeXgh')
  expect(describe.mock.calls).toEqual([[{ letter: 'X' }, 5]])
})

test('a slot that is replaced is drawn in every cell', async () => {
  const { wrapper, props, slots } = mountBoard()
  slots.cell = ({ view }) => h('b', view.letter.toUpperCase())
  props.cells = lettered('abcdefgh')
  await nextTick()
  expect(wrapper.text()).toBe('ABCDEFGH')
})

test('a playable board is registered, at its present size, until it goes', async () => {
  const { wrapper, props, scope, cells } = mountBoard()
  expect(scope.board.value.element).toBe(wrapper.get('[role=grid]').element)
  Object.assign(props, { cols: 2, cells: lettered('abcdef') })
  await nextTick()
  expect(scope.board.value).toMatchObject({ rows: 3, cols: 2 })
  expect(cells().map(({ element }, cell) => element === scope.cellAt(cell))).toEqual(Array(6).fill(true))
  expect(scope.cellAt(6)).toBeUndefined()
  wrapper.unmount()
  expect(scope.board.value).toBeUndefined()
})

test('a board without a cursor is read-only, and a picture has no cells to read', async () => {
  const { wrapper, props, scope } = mountBoard({ cursor: undefined })
  expect(scope.board.value).toBeUndefined()
  expect(wrapper.get('[role=grid]').attributes('aria-readonly')).toBe('true')
  Object.assign(props, { asImage: true })
  await nextTick()
  expect(wrapper.findAll('[role], [aria-label], [tabindex]').map((one) => one.attributes('role'))).toEqual([
    'img',
  ])
})

test('a board that is only an element takes the focus, and keeps its presses from the host', async () => {
  const onPointerdown = vi.fn()
  let scope
  const wrapper = mount(
    {
      setup() {
        const own = shallowReactive({ element: undefined })
        scope = createFocusScope()
        useBoardHandle(
          () => scope,
          () => own.element && own,
        )
        const canvas = () => h('canvas', { tabindex: 0, ref: (element) => (own.element = element) })
        return () => h('div', { onPointerdown }, h('div', scope.bindings, [h('header'), canvas()]))
      },
    },
    { attachTo: document.body },
  )
  scope.focus()
  expect(document.activeElement).toBe(wrapper.get('canvas').element)
  await wrapper.get('canvas').trigger('pointerdown')
  expect(onPointerdown).not.toHaveBeenCalled()
  await wrapper.get('header').trigger('pointerdown')
  expect(onPointerdown).toHaveBeenCalledOnce()
})

test('taps are told from double taps and modified clicks', async () => {
  const { cells, gestures } = mountBoard()
  for (const click of [{ detail: 1 }, { detail: 2 }, { detail: 1, shiftKey: true }])
    await cells()[5].get('b').trigger('click', click)
  expect(gestures.tap.mock.calls.flat()).toEqual([
    { cell: 5, isSecond: false, isModified: false },
    { cell: 5, isSecond: true, isModified: false },
    { cell: 5, isSecond: false, isModified: true },
  ])
})

test('a fast drag skips no cell, leaves out one that it only clips, and is no tap', async () => {
  const { cells, gestures } = mountBoard()
  for (const { element } of cells()) element.getBoundingClientRect = () => new DOMRect(0, 0, 40, 40)
  const move = (cell: number, at: number) =>
    cells()[cell].trigger('pointermove', { buttons: 1, clientX: at, clientY: at, view: window })
  await cells()[0].trigger('pointerdown', { button: 0 })
  await move(3, 20)
  await move(6, 1)
  await move(7, 20)
  await cells()[7].trigger('pointerup')
  await cells()[7].trigger('click', { detail: 1 })
  expect(gestures.drag.mock.calls.flat()).toEqual([
    { start: 0, from: 0, to: 3, entered: [1, 2, 3], isFirst: true, isModified: false },
    { start: 0, from: 3, to: 7, entered: [7], isFirst: false, isModified: false },
  ])
  expect(gestures.dragEnd).toHaveBeenCalledOnce()
  expect(gestures.tap).not.toHaveBeenCalled()
})
