import fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatSliding, parseSliding } from './notation.js'
import { slidingRules } from './rules.js'
import { anyBoard } from './testing/arbitraries.js'
import { movableTiles, replay } from './testing/boards.oracle.js'

const { start, apply, isSolved } = slidingRules
const START = start(parseSliding('1 2 3 4/5 6 7 8/9 10 11 0'))
const after = (...tiles: number[]) => tiles.reduce(apply, START)

test('a tile beside the gap slides into it, on every shape', () => {
  const slides = fc.property(anyBoard, (board) => {
    for (const tile of movableTiles(board)) {
      expect(apply(start(board), tile)).toMatchObject({ ...replay(board, [tile]), moves: 1, runs: 1 })
    }
  })
  fc.assert(slides, { seed: 1 })
})

test('a tile further along takes the whole run with it', () => {
  expect(formatSliding(after(9, 1))).toBe('0 2 3 4/1 6 7 8/5 9 10 11')
  expect(after(9, 1)).toMatchObject({ moves: 5, runs: 2, direction: 'D' })
})

test('single slides in one direction count as one run', () => {
  expect(after(11, 10, 9)).toEqual(after(9))
  expect(after(11, 11).runs).toBe(2)
})

test('the gap and tiles out of line are idle, and no tile wraps round an edge', () => {
  const gapStartsRow = after(9)
  for (const tile of [0, 2, 8]) expect(apply(gapStartsRow, tile)).toBe(gapStartsRow)
})

test.each([12, -1, '1', undefined])('%j is no tile', (tile) => {
  expect(() => after(tile as number)).toThrow(expect.objectContaining({ code: 'invalid-move' }))
})

test('only the tiles in order with the gap last are solved', () => {
  expect([after(11, 11), after(11), start(parseSliding('0 1/2 3'))].map(isSolved)).toEqual([
    true,
    false,
    false,
  ])
})
