import { expect, it } from 'vitest'
import { namedCells } from './named-cells.js'

it('finds each mention of a cell, and none inside a longer number', () => {
  const cellsIn = (text: string, names: string[]) => namedCells(text, names).map(({ cell }) => cell)
  expect(cellsIn('row 1, column 12 or row 1, column 12.', ['row 1, column 1', 'row 1, column 12'])).toEqual([
    1, 1,
  ])
  expect(cellsIn('11行1列', ['1行1列', '11行1列'])).toEqual([1])
  expect(namedCells('a 1行1列', ['1行1列', ''])).toEqual([{ cell: 0, start: 2, end: 6 }])
})
