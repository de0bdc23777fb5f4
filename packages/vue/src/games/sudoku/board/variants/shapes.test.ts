import type { Sudoku } from '@puzzle-widgets/core'
import { expect, test } from 'vitest'
import { blankSudoku } from '../view.js'
import { cageShapes, regionLabels } from './shapes.js'

const killer = (cages: Sudoku['cages']): Sudoku => ({ ...blankSudoku({ size: 4, variant: 'killer' }), cages })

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
