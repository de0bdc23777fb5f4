import { expect, it } from 'vitest'
import type { SudokuInput } from '../model/puzzle.js'
import { FIRST, lineOf, rowsOf, tableOf } from '../testing/samples.js'
import { parseSudokus } from './import/collection.js'
import { toSudoku } from './read.js'

it.each<[string, SudokuInput]>([
  ['an object', FIRST],
  ['rows', tableOf(FIRST)],
  ['a line', lineOf(FIRST)],
  ['a padded line', `\uFEFF ${lineOf(FIRST, 'x')}\r\n`],
  ['a spreadsheet paste', rowsOf(FIRST, '', '\t').join('\r\n')],
  ['JSON rows', JSON.stringify(tableOf(FIRST))],
  ['a JSON object', JSON.stringify(FIRST, null, 2)],
])('takes %s', (_, input) => expect(toSudoku(input)).toEqual(FIRST))

it('takes the variant that a text names', () => {
  expect(toSudoku(`Diagonal: ${lineOf(FIRST)}`)).toEqual({ ...FIRST, variant: 'diagonal' })
})

it.each<[string, unknown, string]>([
  ['null', null, 'invalid-puzzle'],
  ['80 cells', lineOf(FIRST).slice(1), 'wrong-cell-count'],
  ['four rows of nine', '1...2...3\n'.repeat(4), 'wrong-cell-count'],
  ['a stray letter', `z${lineOf(FIRST).slice(1)}`, 'invalid-character'],
  ['a digit too large', '5'.padEnd(16, '.'), 'invalid-puzzle'],
  ['a fraction', { ...FIRST, cells: [1.5, ...FIRST.cells.slice(1)] }, 'invalid-puzzle'],
  ['an uneven row', [[1], [], [], []], 'invalid-puzzle'],
  ['an unknown variant', { ...FIRST, variant: 'windoku' }, 'invalid-option'],
  ['a killer without cages', `killer:${lineOf(FIRST)}`, 'invalid-puzzle'],
  [
    'pencil marks that add up to a 12×12',
    [...Array(63).fill(12), ...Array(18).fill(3)].join(' '),
    'wrong-cell-count',
  ],
  ['broken JSON', '{"size": 9', 'invalid-puzzle'],
  ['a whole book', '.'.repeat(10_001), 'input-too-large'],
])('refuses %s', (_, input, code) => {
  expect(() => toSudoku(input as SudokuInput)).toThrow(expect.objectContaining({ code }))
})

it.each(['[[1,0,0,2],[0,0,3,0,0],[0,4,0],[2,0,0,1]]', '["1..2","..3..",".4.","2..1"]'])(
  'names the uneven row of %s, whose line would not find it',
  (text) => {
    const fault = { message: 'Row 2 has 5 cells instead of 4.', details: expect.objectContaining({ row: 2 }) }
    for (const read of [toSudoku, parseSudokus])
      expect(() => read(text)).toThrow(expect.objectContaining(fault))
  },
)
