import { readSudoku } from '@puzzle-widgets/core/internal/sudoku'
import { enableAutoUnmount, mount } from '@vue/test-utils'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { h } from 'vue'
import { CLASSIC, JIGSAW, KILLER } from '../../../testing/puzzles.js'
import { eventually, settle } from '../../../testing/waiting.js'

enableAutoUnmount(afterEach)

/** Stands before each download of the code for cages and regions. */
const gate = vi.fn()

beforeEach(() => {
  gate.mockReset()
  vi.resetModules()
  vi.doMock('./variants/index.js', async (original) => {
    await gate()
    return original()
  })
})

async function mountGrid(text: string, locale = 'en') {
  const { default: SudokuGrid } = await import('./SudokuGrid.vue')
  const { provideLanguage } = await import('../../../i18n/language.js')
  return mount({
    setup() {
      provideLanguage(() => ({ locale }))
      return () => h(SudokuGrid, { puzzle: readSudoku(text) })
    },
  })
}

test('a classic board asks for neither the code nor the messages of cages', async () => {
  const { messagesInUse } = await import('../../../i18n/catalogue.js')
  const board = await mountGrid(CLASSIC)
  await settle()
  expect(board.findAll('[role=gridcell]')).toHaveLength(81)
  expect(gate).not.toHaveBeenCalled()
  expect([...messagesInUse.keys()]).not.toContain('sudoku/panels')
})

test('a killer has no cells until it has its cages in its language, and the next is drawn at once', async () => {
  const killer = await mountGrid(KILLER, 'de')
  expect(killer.find('[role=gridcell]').exists()).toBe(false)
  const firstName = await eventually(() => killer.get('[role=gridcell]').attributes('aria-label'))
  expect(firstName).toContain('Käfig')
  expect(killer.findAll('[data-cage]')).toHaveLength(4)

  const jigsaw = await mountGrid(JIGSAW)
  expect(jigsaw.get('[role=gridcell]').attributes('aria-label')).toContain('region 1')
})

test('a race can have the code downloaded before its puzzle comes', async () => {
  const { default: view } = await import('../view.js')
  await view.preload({ variant: 'classic' })
  expect(gate).not.toHaveBeenCalled()
  await view.preload({ variant: 'killer' })
  expect((await mountGrid(KILLER)).findAll('[data-cage]')).toHaveLength(4)
})
