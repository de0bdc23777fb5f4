import { expect, test } from 'vitest'
import { range } from '../../../game/range.js'
import { findConflicts } from '../solver/solve.js'
import type { SudokuSize, SudokuVariant } from './variants.js'

const withDigitIn = (holders: number[], variant: SudokuVariant = 'classic', size: SudokuSize = 9) => ({
  size,
  variant,
  cells: range(size * size).map((cell) => (holders.includes(cell) ? size : 0)),
})

test('empty cells and a solved board have no conflicts', () => {
  expect(findConflicts(withDigitIn([]))).toEqual([])
  expect(findConflicts('1234341221434321')).toEqual([])
})

test.each([
  { unit: 'row', index: 2, cells: [18, 22, 26] },
  { unit: 'column', index: 8, cells: [8, 80] },
  { unit: 'box', index: 5, cells: [33, 53] },
  { unit: 'diagonal', index: 1, cells: [8, 72] },
])('a $unit names every cell that holds the digit', (conflict) => {
  expect(findConflicts(withDigitIn(conflict.cells, 'diagonal'))).toEqual([{ ...conflict, digit: 9 }])
})

test('each variant has conflicts only in its own units', () => {
  const unitsIn = (variant: SudokuVariant) =>
    findConflicts(withDigitIn([0, 10], variant)).map(({ unit }) => unit)
  expect(unitsIn('latin')).toEqual([])
  expect(unitsIn('classic')).toEqual(['box'])
  expect(unitsIn('diagonal')).toEqual(['box', 'diagonal'])
})

test('the highest digit of the largest board is checked too', () => {
  expect(findConflicts(withDigitIn([15, 255], 'classic', 16))).toMatchObject([{ unit: 'column', digit: 16 }])
})
