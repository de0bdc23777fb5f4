import fc from 'fast-check'
import { expect, test } from 'vitest'
import { quickOr } from '../../testing/sweep.js'
import { parseSliding } from './notation.js'
import { checkSolvable, countInversions, isSolvable, swapLastTiles } from './solvability.js'
import { anyBoard, anySide } from './testing/arbitraries.js'
import { boardsByDepth, solvedBoard, walkFromGoal } from './testing/boards.oracle.js'

function orders(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]]
  return items.flatMap((first) =>
    orders(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  )
}

test.each([
  [2, 2],
  [2, 3],
  [3, 2],
  ...quickOr(
    [],
    [
      [2, 4],
      [4, 2],
    ],
  ),
])('every %i×%i board is solvable exactly when breadth-first search reaches it', (rows, cols) => {
  const reached = new Set(
    boardsByDepth(rows, cols).flatMap((layer) => layer.map(({ tiles }) => tiles.join())),
  )
  const misjudged = orders(solvedBoard(rows, cols).tiles).filter(
    (tiles) => isSolvable({ rows, cols, tiles }) !== reached.has(tiles.join()),
  )
  expect(misjudged).toEqual([])
})

test('on every shape, a board that moves lead to is solvable', () => {
  const choices = fc.array(fc.nat(11), { maxLength: 200, size: 'max' })
  fc.assert(
    fc.property(anySide, anySide, choices, (...walk) => isSolvable(walkFromGoal(...walk))),
    { seed: 1 },
  )
})

test('swapping two tiles turns the verdict round', () => {
  fc.assert(
    fc.property(anyBoard, (board) => isSolvable(swapLastTiles(board)) !== isSolvable(board)),
    { seed: 2 },
  )
})

test.each([
  ['0 1 2/3 4 5/6 7 8', 0],
  ['1 2 3/4 5 6/8 7 0', 1],
  ['8 7 6/5 0 4/3 2 1', 28],
])('%s has %i inversions', (text, count) => {
  expect(countInversions(parseSliding(text))).toBe(count)
})

test('a refusal carries the inversion count, and a malformed board gets no verdict', () => {
  expect(() => checkSolvable(parseSliding('3 2/1 0'))).toThrow(
    expect.objectContaining({ code: 'unsolvable', details: { inversions: 3 } }),
  )
  expect(() => isSolvable({ rows: 2, cols: 2, tiles: [1, 1, 2, 0] })).toThrow('repeated: 1')
})
