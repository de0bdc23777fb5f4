import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { range } from '../../../game/range.js'
import { createSession } from '../../../game/session.js'
import { toSudoku } from '../text/read.js'
import { centerNotesAt, notesAt } from './checked-notes.js'
import { lastCells } from './last-cells.js'
import { withAutoNotes } from './notes.js'
import { sudokuRules } from './rules.js'
import type { SudokuMove, SudokuState } from './state.js'

const { start, apply } = sudokuRules
const SPARSE = start(toSudoku('1'.padEnd(16, '.')))
const after = (...moves: SudokuMove[]) => moves.reduce(apply, SPARSE)
const notes = (kind: 'corner' | 'center' | 'auto', digit: number, ...cells: number[]) =>
  ({ type: 'note-cells', cells, digit, kind }) as const
const color = (color: number, ...cells: number[]) => ({ type: 'color-cells', cells, color }) as const
const enter = (cell: number, digit: number) => ({ type: 'enter', cell, digit }) as const

test('notes and colours of several cells follow a model made of sets', () => {
  const step = fc.record({
    layer: fc.constantFrom('corner', 'center', 'color'),
    cells: fc.uniqueArray(fc.nat(5), { minLength: 1 }),
    value: fc.integer({ min: 1, max: 3 }),
  })
  fc.assert(
    fc.property(fc.array(step, { minLength: 8 }), (steps) => {
      const model = new Set<string>()
      let state = SPARSE
      for (const { layer, cells, value } of steps) {
        state = apply(state, layer === 'color' ? color(value, ...cells) : notes(layer, value, ...cells))
        const targets = cells
          .filter((cell) => cell > 0 || layer === 'color')
          .map((cell) => `${layer} ${cell}`)
        const allHaveIt = targets.every((target) => model.has(`${target} ${value}`))
        for (const target of targets) {
          if (layer === 'color') for (const old of [1, 2, 3]) model.delete(`${target} ${old}`)
          model[allHaveIt ? 'delete' : 'add'](`${target} ${value}`)
        }
      }
      const shown = range(16).flatMap((cell) => [
        ...notesAt(state, cell).map((digit) => `corner ${cell} ${digit}`),
        ...centerNotesAt(state, cell).map((digit) => `center ${cell} ${digit}`),
        ...(state.colors[cell] ? [`color ${cell} ${state.colors[cell]}`] : []),
      ])
      expect(new Set(shown)).toEqual(model)
    }),
    { seed: 1 },
  )
})

test('erasing takes entries, then notes of both kinds, then colours, and never a given', () => {
  const erase = { type: 'erase-cells', cells: [0, 5, 10, 15] } as const
  const look = (state: SudokuState) => [
    state.values[0],
    state.values[5],
    notesAt(state, 10),
    centerNotesAt(state, 15),
    state.colors[0],
  ]
  const moves = [enter(5, 2), notes('corner', 3, 10), notes('center', 4, 15), color(6, 0)]
  expect(look(after(...moves, erase))).toEqual([1, 0, [3], [4], 6])
  expect(look(after(...moves, erase, erase))).toEqual([1, 0, [], [], 6])
  const clean = after(...moves, erase, erase, erase)
  expect(look(clean)).toEqual([1, 0, [], [], 0])
  for (const idle of [erase, color(0, 1), notes('center', 2, 0), notes('auto', 2)])
    expect(apply(clean, idle)).toBe(clean)
})

test('an entry hides a centre note until it is erased, and a centre note strikes nothing', () => {
  const moves = [notes('center', 2, 5), notes('center', 3, 5), enter(6, 2)]
  expect(centerNotesAt(after(...moves), 5)).toEqual([3])
  expect(centerNotesAt(after(...moves, { type: 'erase', cell: 6 }), 5)).toEqual([2, 3])
  expect(after(...moves, { type: 'erase', cell: 6 }, notes('center', 3, 5)).struck[5]).toBe(0)
})

test('automatic notes follow the entries, and keep what the player struck', () => {
  const shown = (...moves: SudokuMove[]) => notesAt(withAutoNotes(after(...moves), range(16)), 1)
  expect(shown(enter(2, 2))).toEqual([3, 4])
  expect(shown(enter(2, 2), notes('auto', 3, 1), { type: 'erase', cell: 2 })).toEqual([2, 4])
  expect(shown(notes('auto', 3, 1), notes('auto', 3, 1))).toEqual([2, 3, 4])
})

test.each([
  notes('corner', 2, 1, 1),
  notes('corner', 2, 16),
  notes('corner', 5, 1),
  { ...notes('corner', 2, 1), kind: 'edge' },
  color(7, 1),
  { type: 'erase-cells', cells: '12' },
  { type: 'erase-cells', cells: [null] },
])('%j is refused', (move) => {
  expect(() => apply(SPARSE, move as SudokuMove)).toThrow(expect.objectContaining({ code: 'invalid-move' }))
})

test('a stored log with each of these moves replays', () => {
  const log = JSON.parse(readFileSync(new URL('fixtures/several-cells-log.json', import.meta.url), 'utf8'))
  const { state } = createSession(sudokuRules, SPARSE.puzzle, { log })
  expect([1, 2, 3].map((cell) => notesAt(state, cell))).toEqual([[2], [], [2, 3]])
  expect(centerNotesAt(state, 1)).toEqual([3])
  expect(state.colors.slice(0, 3)).toEqual([5, 5, 0])
})

test.each([
  [
    'cells that become last in turn',
    '..34.41221434321',
    [
      [4, 3],
      [1, 2],
      [0, 1],
    ],
  ],
  ['a rectangle, in which none is last', '..343412..434321', undefined],
  ['a solved board', '1234341221434321', undefined],
])('the last cells of %s', (_, text, expected) => {
  const found = lastCells(start(toSudoku(text)))?.map(({ cell, digit }) => [cell, digit])
  expect(found?.sort()).toEqual(expected?.sort())
})

test('there are no last cells after a wrong entry', () => {
  expect(lastCells(apply(start(toSudoku('..34341221434321')), enter(0, 2)))).toBeUndefined()
})
