import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isUniform } from '../../game/testing/uniformity.js'
import { quickOr } from '../../testing/sweep.js'
import { isGoal } from './board.js'
import { generateSliding } from './shuffle.js'
import { isSolvable } from './solvability.js'
import { anySide } from './testing/arbitraries.js'

test('every shape is solvable, unsolved, and the same for one seed', () => {
  const isFit = fc.property(fc.record({ rows: anySide, cols: anySide, seed: fc.string() }), (options) => {
    const board = generateSliding(options)
    expect([board.rows, board.cols, isSolvable(board), isGoal(board)]).toEqual([
      options.rows,
      options.cols,
      true,
      false,
    ])
    expect(generateSliding(options)).toEqual(board)
  })
  fc.assert(isFit, { seed: 1, numRuns: 300 })
})

test.each([
  [2, 2, 11],
  ...quickOr(
    [],
    [
      [2, 3, 359],
      [3, 2, 359],
    ],
  ),
])('a %i×%i shuffle draws its %i solvable, unsolved boards equally often', (rows, cols, boards) => {
  expect(isUniform(boards, (seed) => generateSliding({ rows, cols, seed }).tiles.join())).toBe(true)
})

test.each([0, 1, 15])('on 4×4, tile %i is equally likely to be anywhere', (tile) => {
  expect(isUniform(16, (seed) => generateSliding({ seed }).tiles.indexOf(tile))).toBe(true)
})

test('one side given makes a square', () => {
  expect([generateSliding({ rows: 3 }).cols, generateSliding({ cols: 5 }).rows]).toEqual([3, 5])
})

test.each([
  [{ rows: 1 }, 'rows'],
  [{ cols: 11 }, 'cols'],
  [{ rows: 2.5, cols: 3 }, 'rows'],
])('%j is refused by name', (options, name) => {
  expect(() => generateSliding(options)).toThrow(`${name} cannot be`)
})
