import { expect, it } from 'vitest'
import { range } from '../../../game/range.js'
import { quickOr } from '../../../testing/sweep.js'
import { generateSudoku } from '../generator/generate.js'
import type { SudokuOptions } from '../generator/options.js'
import { SIZES } from '../model/variants.js'
import { solveSudoku } from '../solver/solve.js'
import { toSudoku } from '../text/read.js'
import { inspectSudoku } from './estimate.js'
import { estimateSolveTime } from './grade.js'

function medianSeconds(options: SudokuOptions): number {
  const times = range(quickOr(3, 7)).map((seed) => estimateSolveTime(generateSudoku({ ...options, seed })))
  return times.sort((a, b) => a - b)[times.length >> 1]
}

const expectRising = (times: number[]) => expect(times).toEqual([...new Set(times)].sort((a, b) => a - b))

it('rises with the level', () => {
  const levels = ['beginner', 'easy', 'medium', 'master'] as const
  expectRising(levels.map((difficulty) => medianSeconds({ difficulty })))
})

it('rises with the size', () => {
  expectRising(quickOr(SIZES.slice(0, 3), SIZES.slice()).map((size) => medianSeconds({ size })))
})

it('tells levels apart when their blanks are equal', () => {
  expectRising(
    (['easy', 'medium', 'expert'] as const).map((difficulty) => medianSeconds({ difficulty, blanks: 50 })),
  )
})

it('gives an easy puzzle a few minutes, and the same answer every time', () => {
  const puzzle = generateSudoku({ seed: 1 })
  const seconds = estimateSolveTime(puzzle)
  expect(seconds).toBeGreaterThan(60)
  expect(seconds).toBeLessThan(360)
  expect(estimateSolveTime(puzzle.cells.join(''))).toBe(seconds)
})

it('takes no time for a full grid, and answers for one with several solutions', () => {
  expect(estimateSolveTime(generateSudoku({ blanks: 0, seed: 1 }))).toBe(0)
  expect(estimateSolveTime('.'.repeat(81))).toBeGreaterThan(0)
})

it('refuses a puzzle with no solution', () => {
  expect(() => estimateSolveTime('11'.padEnd(81, '.'))).toThrow(
    expect.objectContaining({ code: 'no-solution' }),
  )
})

it('inspects a puzzle: up to two solutions, and a time only if there is one', () => {
  const puzzle = generateSudoku({ seed: 1 })
  expect(inspectSudoku(puzzle)).toEqual({
    solutions: [solveSudoku(puzzle).solution],
    estimate: estimateSolveTime(puzzle),
  })
  const open = inspectSudoku(toSudoku('.'.repeat(81)))
  expect([open.solutions.length, open.estimate]).toEqual([2, undefined])
  expect(inspectSudoku(toSudoku('11'.padEnd(81, '.')))).toEqual({ solutions: [] })
})
