import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { range } from '../../../game/range.js'
import { quickOr, sampleOf } from '../../../testing/sweep.js'
import { createGrid } from '../logic/candidates/grid.js'
import { explainSudoku } from '../logic/explain.js'
import { gradeSudoku } from '../logic/grade.js'
import { LADDER, TECHNIQUES } from '../logic/ladder.js'
import { stepsOn } from '../logic/step.js'
import { DIFFICULTIES } from '../model/levels.js'
import type { Sudoku } from '../model/puzzle.js'
import { SIZES, PLAIN_VARIANTS } from '../model/variants.js'
import { countPlainly } from '../testing/plain-solver.oracle.js'
import { availableTechniques, generateSudoku } from './generate.js'
import { availableDifficulties, type SudokuOptions } from './options.js'

const SHAPES = SIZES.flatMap((size) => PLAIN_VARIANTS.map((variant) => ({ size, variant })))

const blanksIn = (cells: Sudoku['cells']) => cells.filter((digit) => digit === 0).length

function forSeeds(numRuns: number, check: (seed: string) => void): void {
  fc.assert(
    fc.property(fc.string({ minLength: 4 }), (seed) => void check(seed)),
    { seed: 1, numRuns: quickOr(1, numRuns), endOnFailure: true },
  )
}

function expectError(options: unknown, code: string): void {
  expect(() => generateSudoku(options as SudokuOptions)).toThrow(expect.objectContaining({ code }))
}

describe('levels', () => {
  it.each(
    quickOr(
      SHAPES.filter(({ size, variant }) => size === 4 || (size < 16 && variant === 'latin')),
      SHAPES,
    ),
  )('makes each level that it offers as $variant of size $size, and refuses the rest', (shape) => {
    const offered = availableDifficulties(shape)
    for (const difficulty of DIFFICULTIES) {
      const options = { ...shape, difficulty, seed: 1 }
      if (!offered.includes(difficulty)) {
        expectError(options, 'unavailable-level')
        continue
      }
      const puzzle = generateSudoku(options)
      expect(puzzle).toMatchObject(shape)
      expect(countPlainly(puzzle, 2)).toBe(1)
      expect(gradeSudoku(puzzle).difficulty).toBe(difficulty)
    }
  })

  it.each(DIFFICULTIES)('makes unique %s puzzles that the ladder finishes', (difficulty) => {
    forSeeds(15, (seed) => {
      const puzzle = generateSudoku({ difficulty, seed })
      expect(countPlainly(puzzle, 2)).toBe(1)
      expect(gradeSudoku(puzzle).difficulty).toBe(difficulty)
      expect(explainSudoku(puzzle).solved).toBe(true)
    })
  })

  it.each([
    ['easy', 1],
    ['hard', 0],
    ['expert', 0],
    ['master', 0],
  ] as const)('lets singles alone finish %s puzzles: %i', (difficulty, finished) => {
    forSeeds(15, (seed) =>
      expect(countPlainly(generateSudoku({ difficulty, seed }), 1, false)).toBe(finished),
    )
  })

  it('is easy by default, with 35 to 44 blanks', () => {
    const counts = new Set(range(150).map((seed) => blanksIn(generateSudoku({ seed }).cells)))
    expect([...counts].sort()).toEqual(range(10, 35))
    expect(generateSudoku({ seed: 1 })).toEqual(generateSudoku({ seed: 1, difficulty: 'easy' }))
  })

  it.each(SIZES)('leaves two blanks in each row of a beginner Latin square of size %i', (size) => {
    for (const symmetry of ['none', 'rotational', 'mirror', 'diagonal'] as const) {
      const { cells } = generateSudoku({ size, variant: 'latin', difficulty: 'beginner', symmetry, seed: 1 })
      for (const row of range(size)) expect(blanksIn(cells.slice(row * size, (row + 1) * size))).toBe(2)
    }
  })
})

describe('blanks', () => {
  const requests = PLAIN_VARIANTS.flatMap((variant) =>
    [0, 15, 30, 35, 45, 52, 57].map((blanks) => ({ variant, blanks })),
  )

  it.each(sampleOf(requests, 2))('gives a $variant puzzle with exactly $blanks', (options) => {
    forSeeds(4, (seed) => {
      const puzzle = generateSudoku({ ...options, seed })
      expect(blanksIn(puzzle.cells)).toBe(options.blanks)
      expect(countPlainly(puzzle, 2)).toBe(1)
      expect(explainSudoku(puzzle).solved).toBe(true)
    })
  })

  it.each(SIZES)('empties three quarters of a Latin square of size %i', (size) => {
    const blanks = Math.ceil(0.75 * size * size)
    const puzzle = generateSudoku({ size, variant: 'latin', blanks, seed: 1 })
    expect(blanksIn(puzzle.cells)).toBe(blanks)
    expect(countPlainly(puzzle, 2)).toBe(1)
  })

  it.each([
    { difficulty: 'easy', blanks: 52 },
    { difficulty: 'medium', blanks: 30 },
    { difficulty: 'expert', blanks: 35 },
    { difficulty: 'hard', blanks: 57 },
  ] as const)('gives $blanks at $difficulty', (options) => {
    const puzzle = generateSudoku({ ...options, seed: 1 })
    expect({ difficulty: gradeSudoku(puzzle).difficulty, blanks: blanksIn(puzzle.cells) }).toEqual(options)
  })

  it.each([
    { blanks: 65 },
    ...quickOr(
      [],
      [
        { blanks: 64, seed: 1 },
        { blanks: 5, difficulty: 'medium', seed: 1 },
      ],
    ),
    { blanks: 2, size: 6, difficulty: 'medium', seed: 1 },
    { blanks: 45, difficulty: 'beginner' },
    { blanks: 20, difficulty: 'easy' },
    { blanks: 15, size: 6, symmetry: true },
    { blanks: 62, variant: 'latin' },
  ])('cannot reach %o', (options) => expectError(options, 'unreachable-blanks'))
})

describe('symmetry', () => {
  const rotate = (row: number, column: number) => (8 - row) * 9 + 8 - column

  it.each([
    [true, rotate],
    ['rotational', rotate],
    ['mirror', (row: number, column: number) => row * 9 + 8 - column],
    ['diagonal', (row: number, column: number) => column * 9 + row],
  ] as const)('keeps the clues symmetric for %s', (symmetry, partner) => {
    for (const options of [{}, { difficulty: 'expert' }, { blanks: 30 }, { blanks: 57 }] as SudokuOptions[]) {
      const puzzle = generateSudoku({ ...options, symmetry, seed: 1 })
      const isClue = puzzle.cells.map(Boolean)
      expect(range(81).map((cell) => isClue[partner(Math.floor(cell / 9), cell % 9)])).toEqual(isClue)
      expect(countPlainly(puzzle, 2)).toBe(1)
      if (options.blanks) expect(blanksIn(puzzle.cells)).toBe(options.blanks)
    }
  })

  it('refuses a level that no symmetric puzzle has', () => {
    expectError({ size: 4, variant: 'diagonal', difficulty: 'medium', symmetry: true }, 'unavailable-level')
  })
})

describe('practice', () => {
  it.each(sampleOf(availableTechniques(), 8))(
    'makes a puzzle that needs %s and nothing harder on the ladder without shortcuts',
    (technique) => {
      const grid = createGrid(generateSudoku({ technique, seed: 1 }), true)
      const steps = [...stepsOn(grid, LADDER)]
      const hardest = Math.max(...steps.map((step) => TECHNIQUES.indexOf(step.technique)))
      expect(grid.blanks).toBe(0)
      expect(TECHNIQUES[hardest]).toBe(technique)
    },
  )

  it('refuses what it does not offer', () => {
    expectError({ technique: 'hidden-quad' }, 'unavailable-technique')
    expectError({ technique: 'pointing', variant: 'latin' }, 'unavailable-technique')
    expectError({ technique: 'x-wing', difficulty: 'easy' }, 'invalid-option')
  })
})

describe('options', () => {
  it('gives one puzzle for one seed, and fresh ones otherwise', () => {
    expect(generateSudoku({ difficulty: 'hard', seed: 7 })).toEqual(
      generateSudoku({ difficulty: 'hard', seed: '7' }),
    )
    expect(generateSudoku({ seed: 7 })).not.toEqual(generateSudoku({ seed: 8 }))
    expect(generateSudoku()).not.toEqual(generateSudoku())
  })

  it.each([
    null,
    'easy',
    { size: 5 },
    { variant: 'thermo' },
    { difficulty: 'evil' },
    { technique: 'guessing' },
    { symmetry: 'spiral' },
    { blanks: -1 },
    { blanks: 30.5 },
    { seed: NaN },
  ])('refuses %o', (options) => expectError(options, 'invalid-option'))
})
