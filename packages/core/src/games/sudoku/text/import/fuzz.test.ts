import fc from 'fast-check'
import { expect, it } from 'vitest'
import { quickOr } from '../../../../testing/sweep.js'
import type { Sudoku } from '../../model/puzzle.js'
import { anyEdits, anyPiece, anyPuzzle, damage } from '../../testing/layouts.js'
import { attempt, FIRST, lineOf, rowsOf, SECOND } from '../../testing/samples.js'
import { toSudoku } from '../read.js'
import { formatSudoku } from '../write.js'
import { parseSudokus } from './collection.js'

const RUNS = { seed: 81, numRuns: quickOr(100, 1500) }

const format = fc.constantFrom('line', 'grid', 'csv', 'json')

it('reads back whatever is written, with both readers', () => {
  const property = fc.property(anyPuzzle, format, (written, name) => {
    const text = formatSudoku(written, name)
    expect(parseSudokus(text)).toEqual([written])
    expect(toSudoku(text)).toEqual(written)
  })
  fc.assert(property, RUNS)
})

it('gives well-formed puzzles or a PuzzleError for any text', () => {
  const damaged = fc
    .tuple(anyPuzzle, format, anyEdits)
    .map(([written, name, edits]) => damage(formatSudoku(written, name), edits))
  const noise = fc.oneof(fc.string({ unit: anyPiece, size: 'medium' }), fc.string({ unit: 'binary' }))
  const property = fc.property(fc.oneof(damaged, noise), (text) => {
    attempt(() => [toSudoku(text)])
    for (const found of attempt(() => parseSudokus(text)) ?? []) toSudoku(found)
  })
  fc.assert(property, { ...RUNS, numRuns: quickOr(300, 4000) })
})

it('never drops, shifts or invents a cell when one character is lost or added', () => {
  const layouts = [
    (sample: Sudoku) => lineOf(sample),
    (sample: Sudoku) => rowsOf(sample, '0').join('\n'),
    (sample: Sudoku) => rowsOf(sample, '0', ',').join('\n'),
    (sample: Sudoku) => formatSudoku(sample, 'grid'),
  ]
  for (const layout of layouts) {
    const text = [FIRST, SECOND].map(layout).join('\n\n')
    for (let at = 0; at < text.length; at += quickOr(13, 1)) {
      const edits = ['z', '7'].map((added) => text.slice(0, at) + added + text.slice(at))
      // A field that loses its digit is a blank like any other.
      if (!text.includes(',')) edits.push(text.slice(0, at) + text.slice(at + 1))
      for (const edited of edits) {
        expect(attempt(() => parseSudokus(edited)) ?? [FIRST, SECOND], edited).toEqual([FIRST, SECOND])
      }
    }
  }
})

it.each([
  ' ',
  '\n',
  '1',
  '1 ',
  ',',
  '-',
  '[',
  '[],',
  '"',
  '<game ',
  '<!--',
  'a',
  ' a',
  '\u0301',
  'http://',
  '(',
  '{a:',
  '[1,2,3,4]',
  'killer:1Aa',
  '3x3:a',
  'c1',
  '/*',
  'a-',
])('ends on a long run of %j', (unit) => {
  for (const start of ['', '[', '<game '])
    attempt(() => parseSudokus(`${start}${unit.repeat(quickOr(20_000, 200_000) / unit.length)}!`))
})
