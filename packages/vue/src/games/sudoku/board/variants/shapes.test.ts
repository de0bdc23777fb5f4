import { generateSudoku, type Sudoku } from '@puzzle-widgets/core'
import { expect, test } from 'vitest'
import { blankSudoku } from '../view.js'
import { bordersOf, partsOf } from './outline.js'
import { cageShapes, regionLabels } from './shapes.js'

const killer = (cages: Sudoku['cages']): Sudoku => ({ ...blankSudoku({ size: 4, variant: 'killer' }), cages })

/** By the shoelace formula, in which a hole counts against the whole. */
const areaOf = (borders: number[][][]) =>
  borders
    .flatMap((corners) => corners.map(([x, y], at) => x * corners.at(at - 1)[1] - y * corners.at(at - 1)[0]))
    .reduce((sum, part) => sum - part / 2, 0)

test('a border keeps its distance at outer and inner corners', () => {
  expect(bordersOf([0, 1, 4], 4, 10).map((corners) => corners.join(' '))).toEqual([
    '190,10 190,90 90,90 90,190 10,190 10,10',
  ])
})

test('borders enclose just their cells: around a hole, across a corner, and not across an edge', () => {
  const { cages = [] } = generateSudoku({ variant: 'killer', size: 4, seed: 1 })
  const ring = [0, 1, 2, 4, 6, 8, 9, 10]
  for (const cells of [ring, [0, 5], [3, 4], [1, 2, 4, 6, 8, 9, 10], ...cages.map((cage) => cage.cells)])
    expect(areaOf(bordersOf(cells, 4, 0))).toBe(cells.length * 100 * 100)
  expect(bordersOf(ring, 4, 10)).toHaveLength(2)
  expect(partsOf([4, 3, 7], 4)).toEqual([[3, 7], [4]])
})

test('overlapping, scattered and sumless cages can be told apart', () => {
  const shapes = cageShapes(
    killer([
      { sum: 3, cells: [1, 0] },
      { sum: 4, cells: [0, 4] },
      { sum: 5, cells: [3, 12] },
      { sum: null, cells: [10, 11] },
    ]),
  )
  expect(shapes.map(({ labels }) => labels.map(({ text }) => text))).toEqual([['3'], ['/4'], ['5a', 'a'], []])
  expect(shapes.map(({ level }) => level)).toEqual([0, 1, 0, 0])
  expect(shapes[1].labels[0].x).toBeGreaterThan(shapes[0].labels[0].x)
  expect(shapes[3].outline).toBe(shapes[3].area)
})

test('only the pieces of a scattered region are numbered', () => {
  const regions = [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 3, 3, 2]
  const jigsaw = { ...blankSudoku({ size: 4, variant: 'jigsaw' }), regions }
  expect(regionLabels(jigsaw).map(({ text }) => text)).toEqual(['3', '3'])
})
