// A text's rules reach its puzzle, or the text is refused with the cause.

import { expect, it } from 'vitest'
import { range } from '../../../../game/range.js'
import { generateSudoku } from '../../generator/generate.js'
import { toSolo } from '../../testing/programs.oracle.js'
import { FIRST, lineOf, refusalOf, rowsOf } from '../../testing/samples.js'
import { toSudoku } from '../read.js'
import { formatSudoku } from '../write.js'
import { parseSudokus } from './collection.js'

const KILLER = generateSudoku({ variant: 'killer', difficulty: 'beginner', seed: 1 })
const JIGSAW = generateSudoku({ variant: 'jigsaw', difficulty: 'beginner', seed: 1 })
const REGIONS = JIGSAW.regions ?? []
const REGION_ROWS = rowsOf({ ...JIGSAW, cells: REGIONS.map((region) => region + 1) })
const ROWS_WITH_A_SLIP = range(4).map((row) => range(4).map((column) => [row, column]))
ROWS_WITH_A_SLIP[3][3] = [3, 2]
const GRID = formatSudoku(FIRST, 'grid')

const json = JSON.stringify
const refusalFor = (text: string) => refusalOf(() => parseSudokus(text))
const withCage = (cage: object) => json({ ...KILLER, cages: [cage] })

it.each([
  ['diagonal killer', `Sudoku X\n${formatSudoku(KILLER)}`],
  ['diagonal killer', `Diagonal\n${toSolo(KILLER)}`],
  ['diagonal killer', `Diagonal\nhttps://example.org/?puzzle=${formatSudoku(KILLER)}`],
  ['diagonal killer', json({ ...KILLER, diagonal: true })],
  ['latin jigsaw', `latin ${formatSudoku(JIGSAW)}`],
  ['latin diagonal', `Latin\ndiagonal:${lineOf(FIRST)}`],
  ['thermometers', `Sudoku with thermometers\n${GRID}`],
  ['Skyscraper Sudoku', `Skyscraper Sudoku 4\n${GRID}`],
  ['arrow', `Rules: Digits along an arrow add up to its circle.\n${GRID}`],
  ['anti-knight', `${GRID}\n# Rules: anti-knight`],
  ['knight', json({ ...KILLER, rules: "Cells a knight's move apart differ." })],
  ['sums', json({ ...FIRST, sums: KILLER.cages })],
  ['groups', json({ cells: JIGSAW.cells, groups: REGIONS })],
  ['layout', json({ cells: JIGSAW.cells, layout: REGION_ROWS })],
  ['areas', json({ cells: JIGSAW.cells, areas: REGIONS.join('') })],
  ['repeats in a cage', withCage({ sum: 4, cells: [0, 10], allowRepeats: true })],
])('does not drop the rule %s', (name, text) => {
  expect(refusalFor(text)).toMatchObject({ reason: 'other-rule', rule: `"${name}"` })
})

it.each([
  ['no-cages', `Sudoku Killer\n${GRID}`],
  ['no-cages', `${GRID}\n\n12 = r1c1 r1c2`],
  ['no-cages', `${GRID}\n\nR1C1+R1C2: 12`],
  ['no-regions', `Jigsaw puzzle 3\n${GRID}`],
  ['lone-regions', `${GRID}\n\naaabbbccc\naaabbbccc`],
])('refuses as %s a grid that is only part of its puzzle', (reason, text) => {
  expect(refusalFor(text)).toMatchObject({ reason })
})

it.each([
  ['a technique for a title', `Skyscraper\n${GRID}`, FIRST],
  ['a numeral for a title', `XV\n${GRID}`, FIRST],
  ['a move below the grid', `${GRID}\nr1c2 = 5`, FIRST],
  ['the usual rules', `${GRID}\nRules: no digit repeats in a row.`, FIRST],
  ['a list of grids with a total each', json({ week: [{ cells: FIRST.cells, total: 12 }] }), FIRST],
  ['a title that repeats the variant', `Killer Sudoku\n${formatSudoku(KILLER)}`, KILLER],
  ['a variant after "Sudoku"', `Sudoku Diagonal\n${GRID}`, { ...FIRST, variant: 'diagonal' }],
  ["a title above a program's code", `Diagonal\n${toSolo(FIRST)}`, { ...FIRST, variant: 'diagonal' }],
])('reads %s', (_, text, puzzle) => expect(parseSudokus(text)).toEqual([puzzle]))

it.each([
  ['The cage of r1c1 lists the cell "81"', withCage({ sum: 4, cells: [0, 81] })],
  ['The cage of r1c1 lists the cell "r10c1"', withCage({ sum: 4, cells: ['r10c1', 'r1c1'] })],
  ['The cage of r1c1, r1c2 has the sum -4', withCage({ sum: -4, cells: [0, 1] })],
  ['The cage of r1c1, r1c2 must be { sum, cells }', withCage({ product: 4, cells: [0, 1] })],
  ['The cage "7Acz" is not', 'killer:3Aab7Acz:4x4'],
  ['has no sum', toSolo(KILLER).replace(/[^,]+$/, 'zzzc')],
  ['these do not: r4c3, r4c4.', json({ size: 4, cells: '1'.padEnd(16, '.'), regions: ROWS_WITH_A_SLIP })],
])('says where: %s', (words, text) => {
  // With an option, the import panel shows the message.
  expect(refusalFor(text)).toMatchObject({
    message: expect.stringContaining(words),
    option: expect.any(String),
  })
})

it('does not take a cage whose sum has another name for one without a sum', () => {
  expect(refusalOf(() => toSudoku(withCage({ value: 4, cells: [0, 1] })))).toMatchObject({ cells: [0, 1] })
})
