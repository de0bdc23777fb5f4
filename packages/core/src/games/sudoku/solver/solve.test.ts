import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createRandom, randomBelow, shuffle } from '../../../game/random.js'
import { range } from '../../../game/range.js'
import { itInSweep, quickOr } from '../../../testing/sweep.js'
import { generateSudoku } from '../generator/generate.js'
import type { Sudoku } from '../model/puzzle.js'
import { SIZES, PLAIN_VARIANTS } from '../model/variants.js'
import { countPlainly, isSolutionOf } from '../testing/plain-solver.oracle.js'
import { searchBitboard } from './bitboard.js'
import { searchGeneral } from './general.js'
import { STALLED } from './search.js'
import { countSolutions, findSolutions, solveSudoku } from './solve.js'

type Shape = Pick<Sudoku, 'size' | 'variant'>

const SHAPES = SIZES.flatMap((size) => PLAIN_VARIANTS.map((variant) => ({ size, variant })))
const CLASSIC: Shape = { size: 9, variant: 'classic' }

const emptyGrid = (shape: Shape): Sudoku => ({ ...shape, cells: range(shape.size ** 2).map(() => 0) })
const searchFor = (limit: number) => ({ limit, maxSteps: 1e6, steps: 0 })

/** Part of a full grid, half of the time with one digit overwritten. */
function damagedGrid(shape: Shape, seed: number): Sudoku {
  const random = createRandom(seed)
  const cells = [...generateSudoku({ ...shape, blanks: 0, seed }).cells]
  const order = shuffle(range(cells.length), random)
  const share = (shape.size > 9 ? 0.2 : 0.4) + random() * 0.25
  for (const cell of order.slice(0, cells.length * share)) cells[cell] = 0
  if (random() < 0.5) cells[order[0]] = 1 + randomBelow(random, shape.size)
  return { ...shape, cells }
}

describe('solving', () => {
  it.each(SHAPES)('agrees with a plain solver on $variant grids of size $size', (shape) => {
    const agrees = fc.property(fc.integer(), (seed) => {
      const puzzle = damagedGrid(shape, seed)
      const expected = countPlainly(puzzle, 5)
      const solutions = findSolutions(puzzle, 5)
      expect(countSolutions(puzzle, 5)).toBe(expected)
      expect(solveSudoku(puzzle).status).toBe(['none', 'unique'][expected] ?? 'multiple')
      expect(new Set(solutions.map(String)).size).toBe(expected)
      expect(solutions.every((solution) => isSolutionOf(puzzle, solution))).toBe(true)
    })
    fc.assert(agrees, { seed: 1, numRuns: shape.size > 9 ? quickOr(1, 6) : quickOr(6, 40) })
  })

  it('counts the same with bitboards as with the general solver', () => {
    for (const seed of range(quickOr(50, 300))) {
      const puzzle = damagedGrid(CLASSIC, seed)
      expect(searchBitboard(puzzle.cells, searchFor(500))).toBe(searchGeneral(puzzle, searchFor(500)))
    }
  })

  it.each([
    ['classic', 288],
    ['latin', 576],
    ['diagonal', 48],
  ] as const)('finds the known number of %s 4×4 grids', (variant, count) => {
    expect(countSolutions(emptyGrid({ size: 4, variant }), Infinity)).toBe(count)
  })

  it('reads a plain line, spaced text, rows and an object alike', () => {
    const puzzle = generateSudoku({ seed: 'forms' })
    const line = puzzle.cells.join('')
    const rows = range(9).map((row) => puzzle.cells.slice(row * 9, row * 9 + 9))
    for (const input of [line, line.replaceAll('0', '.'), line.replaceAll('0', '_'), `${line}\n`, rows]) {
      expect(solveSudoku(input)).toEqual(solveSudoku(puzzle))
    }
  })

  it.each([':', '!', 'z'])('refuses %s in a line of 81 characters', (symbol) => {
    expect(() => solveSudoku(symbol.padEnd(81, '.'))).toThrow(
      expect.objectContaining({ code: 'invalid-character' }),
    )
  })

  it.each([0, -1, 1.5, NaN])('refuses a limit of %s', (limit) => {
    expect(() => countSolutions(emptyGrid(CLASSIC), limit)).toThrow(
      expect.objectContaining({ code: 'invalid-option' }),
    )
  })
})

describe('searches that could hang', () => {
  it.each([1, 9, 10, 72])('has no solution for a 1 in cell 0 and in cell %i', (other) => {
    const cells = range(81).map((cell) => (cell === 0 || cell === other ? 1 : 0))
    expect(solveSudoku(cells.join(''))).toEqual({ status: 'none', solution: null })
  })

  it.each(SHAPES)('fills an empty $variant grid of size $size', (shape) => {
    const { status, solution } = solveSudoku(emptyGrid(shape))
    expect(status).toBe('multiple')
    expect(isSolutionOf(emptyGrid(shape), solution ?? [])).toBe(true)
  })

  it('finds a contradiction that stalls the bitboards', () => {
    // Columns 7 and 8 have their 1, 2 and 3, so the last box has only two cells for those three digits.
    const text = ['1..', '2..', '3..', '.1.', '.2.', '.3.', '...', '...', '..4']
      .map((end) => end.padStart(9, '.'))
      .join('')
    const cells = [...text].map((symbol) => Number(symbol) || 0)
    expect(searchBitboard(cells, searchFor(2))).toBe(STALLED)
    expect(solveSudoku(text).status).toBe('none')
  })

  itInSweep('gives up on a count that it cannot finish', () => {
    expect(() => countSolutions(emptyGrid(CLASSIC), Infinity)).toThrow(
      expect.objectContaining({ code: 'search-limit' }),
    )
  })
})
