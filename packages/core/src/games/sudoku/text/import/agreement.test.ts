import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { quickOr } from '../../../../testing/sweep.js'
import { generateSudoku } from '../../generator/generate.js'
import { anyEdits, anyLayout, anyPuzzle, damage, layOut } from '../../testing/layouts.js'
import { attempt, FIRST, lineOf, rowsOf, tableOf } from '../../testing/samples.js'
import { toSudoku } from '../read.js'
import { parseSudokus } from './collection.js'

const LINE = lineOf(FIRST)
const SMALL = '1..2..3..4..2..1'
const SIX = generateSudoku({ size: 6, seed: 1 })

it('imports whatever the single reader accepts as the same puzzle, however it is laid out or damaged', () => {
  let accepted = 0
  const agree = fc.property(anyPuzzle, anyLayout, anyEdits, (puzzle, layout, edits) => {
    const text = damage(layOut(puzzle, layout), edits.slice(2))
    const read = attempt(() => toSudoku(text))
    if (!read) return
    accepted++
    expect(parseSudokus(text)).toEqual([read])
  })
  fc.assert(agree, { seed: 5, numRuns: quickOr(200, 5000) })
  expect(accepted).toBeGreaterThan(quickOr(70, 2000))
})

it.each(
  Object.entries({
    'a wrapped line': LINE.replace(/.{40}/g, '$&\n'),
    'quoted rows': rowsOf(FIRST)
      .map((row) => `"${row}"`)
      .join('\n'),
    'bracketed rows without commas': rowsOf(FIRST)
      .map((row) => `[${row}]`)
      .join('\n'),
    'circled digits': LINE.replace(/\d/g, (digit) => String.fromCharCode(0x245f + Number(digit))),
    'middle dots': lineOf(FIRST, '·'),
    'a code fence': ['```', ...rowsOf(FIRST), '```'].join('\n'),
  }),
)('reads %s both ways', (_, text) => {
  expect([toSudoku(text), ...parseSudokus(text)]).toEqual([FIRST, FIRST])
})

it.each([':', ': ', ' '])('keeps the variant that %j joins to the first row of a grid', (joint) => {
  expect(parseSudokus(`diagonal${joint}${rowsOf(FIRST).join('\n')}`)).toEqual([
    { ...FIRST, variant: 'diagonal' },
  ])
})

describe('cells that add up to one puzzle by chance', () => {
  const smallGrid = SMALL.replace(/.{4}/g, '$&\n')
  it.each<[string, string, number]>([
    ['sixteen 4×4 lines', `${SMALL}\n`.repeat(16), 16],
    ['four 6×6 lines', `${lineOf(SIX)}\n`.repeat(4), 4],
    ['four 6×6 grids in JSON', JSON.stringify(Array(4).fill(tableOf(SIX))), 4],
    ['the rows of four 6×6 grids in JSON', JSON.stringify(Array(4).fill(rowsOf(SIX)).flat()), 4],
    ['two numbered 4×4 grids', `1.\n${smallGrid}2.\n${smallGrid}`, 2],
    ['three rated 9×9 lines', `${LINE} 10.5\n${LINE} 11.2\n${LINE} 10.25`, 3],
  ])('are a collection for %s, and no single puzzle', (_, text, count) => {
    expect(parseSudokus(text)).toHaveLength(count)
    expect(() => toSudoku(text)).toThrow(expect.objectContaining({ code: 'wrong-cell-count' }))
  })

  it.each([
    ['80 cells and a rating', `${LINE.slice(1)} 3`],
    ['a 16×16 with 0, G and dots', `0G${'.'.repeat(254)}`],
    [
      'a field with several digits beside empty ones',
      ['123,,,4,5,6,7,8,9', ...rowsOf(FIRST, '', ',').slice(1)].join('\n'),
    ],
  ])('are refused both ways for %s', (_, text) => {
    expect([attempt(() => toSudoku(text)), attempt(() => parseSudokus(text))]).toEqual([undefined, undefined])
  })
})
