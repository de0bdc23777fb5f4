import { expect, test } from 'vitest'
import { bordersOf, partsOf } from './outline.js'

const SQUARE = { rows: 4, cols: 4 }
const RING = [0, 1, 2, 4, 6, 8, 9, 10]

/** By the shoelace formula, in which a hole counts against the whole. */
const areaOf = (borders: number[][][]) =>
  borders
    .flatMap((corners) => corners.map(([x, y], at) => x * corners.at(at - 1)[1] - y * corners.at(at - 1)[0]))
    .reduce((sum, part) => sum - part / 2, 0)

test('a border keeps its distance at outer and inner corners', () => {
  expect(bordersOf([0, 1, 4], SQUARE, 10).map((corners) => corners.join(' '))).toEqual([
    '190,10 190,90 90,90 90,190 10,190 10,10',
  ])
})

test.for([SQUARE, { rows: 2, cols: 6 }, { rows: 6, cols: 2 }])(
  'borders enclose just their cells on $rows×$cols: around a hole, across a corner, and not across an edge',
  (size) => {
    for (const cells of [RING, [0, 5], [3, 4], [5, 6], [1, 2, 4, 6, 8, 9, 10]])
      expect(areaOf(bordersOf(cells, size, 0))).toBe(cells.length * 100 * 100)
  },
)

test('a hole has a border of its own, and a row does not run on into the next', () => {
  expect(bordersOf(RING, SQUARE, 10)).toHaveLength(2)
  expect(partsOf([4, 3, 7], SQUARE)).toEqual([[3, 7], [4]])
  expect(partsOf([4, 5, 6, 11], { rows: 2, cols: 6 })).toEqual([[4, 5, 11], [6]])
})
