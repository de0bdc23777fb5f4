import fc from 'fast-check'
import { expect, it } from 'vitest'
import { quickOr } from '../../../testing/sweep.js'
import { anyCarrier, anyTidyCarrier } from '../testing/carried-rules.js'
import { attempt, FIRST, lineOf, refusalOf } from '../testing/samples.js'
import { parseSudokus } from './import/collection.js'
import { toSudoku } from './read.js'
import { formatSudoku } from './write.js'

const RUNS = { seed: 45, numRuns: quickOr(60, 2000) }

it('writes a cage as its sum and its cells', () => {
  const cages = [
    { sum: 6, cells: [0, 1, 4] },
    { sum: null, cells: [4, 15] },
  ]
  expect(formatSudoku({ size: 4, variant: 'killer', cells: Array(16).fill(0), cages })).toBe(
    'killer:6AabBa0BaDd:4x4',
  )
})

it('reads back any jigsaw or killer, alone and in a titled collection', () => {
  const format = fc.constantFrom('line', 'grid', 'csv', 'json')
  const returns = fc.property(anyCarrier, format, (puzzle, name) => {
    const text = formatSudoku(puzzle, name)
    expect(toSudoku(text)).toEqual(puzzle)
    const collection = ['Monday', text, 'Tuesday', formatSudoku(FIRST, name), text].join('\n')
    expect(parseSudokus(collection)).toEqual([puzzle, FIRST, puzzle])
  })
  fc.assert(returns, RUNS)
})

it('makes a link of letters, figures and colons, which is read within a sentence', () => {
  const survives = fc.property(anyCarrier, (puzzle) => {
    const text = formatSudoku(puzzle).replaceAll('.', '0')
    expect(text).toMatch(/^[a-z\d:]+\d$/i)
    const link = `https://example.com/play?game=sudoku&puzzle=${encodeURIComponent(text)}`
    expect(parseSudokus(`Try ${link}. It is fun`)).toEqual([puzzle])
  })
  fc.assert(survives, RUNS)
})

it('refuses a line that is cut short anywhere', () => {
  const isRefused = fc.property(anyTidyCarrier, (puzzle) => {
    const text = formatSudoku(puzzle)
    for (let length = 1; length < text.length; length++) {
      const cut = text.slice(0, length)
      expect(
        attempt(() => parseSudokus(cut)),
        cut,
      ).toBeUndefined()
    }
  })
  fc.assert(isRefused, { ...RUNS, numRuns: quickOr(4, 100) })
})

it.each([
  ['killer:3AaAe:4x4', { reason: 'bad-cages' }],
  ['killer:3AabB:4x4', { reason: 'bad-cages' }],
  ['killer:9Aab:4x4', { reason: 'bad-cages', cells: [0, 1] }],
  [`jigsaw:1111122233334444:${'.'.repeat(16)}`, { reason: 'bad-regions' }],
  [`${lineOf(FIRST)}\nkiller:3Aab`, { reason: 'damaged', line: 2 }],
])('refuses %s', (text, refusal) => expect(refusalOf(() => parseSudokus(text))).toMatchObject(refusal))
