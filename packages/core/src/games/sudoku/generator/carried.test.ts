import { describe, expect, it } from 'vitest'
import { dailySeed } from '../../../game/daily.js'
import { range } from '../../../game/range.js'
import { quickOr, sampleOf } from '../../../testing/sweep.js'
import { explainSudoku } from '../logic/explain.js'
import { gradeSudoku } from '../logic/grade.js'
import { TECHNIQUES } from '../logic/ladder.js'
import { DIFFICULTIES } from '../model/levels.js'
import { solvePlainly } from '../testing/plain-cages.oracle.js'
import { availableTechniques, generateSudoku } from './generate.js'
import { availableDifficulties, type SudokuOptions } from './options.js'
import { generateUpToMedium } from './up-to-medium.js'

const SHAPES = (['killer', 'jigsaw'] as const).flatMap((variant) =>
  ([4, 6, 9] as const).map((size) => ({ variant, size })),
)

const blanksIn = (cells: readonly number[]) => cells.filter((digit) => !digit).length
const refusal = (code: string) => expect.objectContaining({ code })

function isInOnePiece(cells: readonly number[], size: number): boolean {
  const apart = (a: number, b: number) =>
    Math.hypot((a % size) - (b % size), Math.floor(a / size) - Math.floor(b / size))
  const reached = new Set([cells[0]])
  for (const cell of reached) for (const next of cells) if (apart(cell, next) === 1) reached.add(next)
  return reached.size === cells.length
}

describe.each(SHAPES)('a $variant of size $size', (shape) => {
  const { size, variant } = shape
  const offered = availableDifficulties(shape)
  const board = range(size * size)

  it.each(offered)('is unique, well drawn and graded %s', (difficulty) => {
    for (const seed of range(quickOr(1, 15))) {
      const puzzle = generateSudoku({ ...shape, difficulty, seed, symmetry: seed % 3 === 2 })
      expect(puzzle).toMatchObject(shape)
      expect(solvePlainly(puzzle, 2)).toHaveLength(1)
      expect(gradeSudoku(puzzle)).toMatchObject({
        difficulty,
        rating: expect.toSatisfy((rating) => rating < 10),
      })

      const { cages, regions } = puzzle
      const parts =
        cages?.map(({ cells }) => cells) ??
        range(size).map((id) => board.filter((cell) => regions?.[cell] === id))
      expect(parts.flat().sort((a, b) => a - b)).toEqual(board)
      expect(parts.filter((part) => !isInOnePiece(part, size))).toEqual([])
      if (variant === 'killer') {
        expect(blanksIn(puzzle.cells) === board.length).toBe(offered.indexOf(difficulty) >= 2)
        expect(
          parts.filter(({ length }) => length >= 2 && length <= 5).length / parts.length,
        ).toBeGreaterThan(0.8)
      } else {
        const span = (lines: number[]) => Math.max(...lines) - Math.min(...lines) + 1
        const bounds = parts.map(
          (part) => span(part.map((cell) => cell % size)) * span(part.map((cell) => Math.floor(cell / size))),
        )
        expect(Math.min(...bounds)).toBeGreaterThan(size)
      }
    }
  })

  it('refuses the other levels', () => {
    for (const difficulty of DIFFICULTIES.slice(offered.length)) {
      expect(() => generateSudoku({ ...shape, difficulty })).toThrow(refusal('unavailable-level'))
    }
    expect(offered.length).toBe(
      { 4: variant === 'killer' ? 3 : 2, 6: variant === 'killer' ? 5 : 6, 9: 6 }[size],
    )
  })

  const techniques = sampleOf(availableTechniques(shape), size === 9 ? 99 : 3)
  if (techniques.length > 0) {
    it.each(techniques)('can be made to need %s, and nothing harder', (technique) => {
      const { steps, solved } = explainSudoku(generateSudoku({ ...shape, technique, seed: 1 }))
      const hardest = steps.filter(({ rating }) => steps.every((other) => other.rating <= rating))
      expect(solved).toBe(true)
      expect(TECHNIQUES[Math.max(...hardest.map((step) => TECHNIQUES.indexOf(step.technique)))]).toBe(
        technique,
      )
    })
  }
})

it.each(['killer', 'jigsaw'] as const)(
  'gives everybody one daily %s, and another on the next day',
  (variant) => {
    const on = (date: string) => generateSudoku({ variant, difficulty: 'medium', seed: dailySeed(date) })
    const [today, tomorrow] = [on('2027-03-01'), on('2027-03-02')]
    expect(on('2027-03-01')).toEqual(today)
    expect(tomorrow.cages ?? tomorrow.regions).not.toEqual(today.cages ?? today.regions)
  },
)

it.each<SudokuOptions>([
  { variant: 'killer', blanks: 81 },
  { variant: 'killer', blanks: 70, symmetry: 'mirror' },
  { variant: 'killer', blanks: 13, size: 6, symmetry: 'diagonal' },
  { variant: 'killer', blanks: 60, difficulty: 'easy' },
  { variant: 'jigsaw', blanks: 58 },
])('gives exactly the blanks of %o', (options) => {
  const puzzle = generateSudoku({ ...options, seed: 1 })
  expect(blanksIn(puzzle.cells)).toBe(options.blanks)
  expect(solvePlainly(puzzle, 2)).toHaveLength(1)
})

it.each([
  [{ variant: 'killer', size: 12 }, 'invalid-option'],
  [{ variant: 'jigsaw', size: 16 }, 'invalid-option'],
  [{ variant: 'killer', difficulty: 'hard', blanks: 70 }, 'unreachable-blanks'],
  [{ variant: 'killer', blanks: 82 }, 'unreachable-blanks'],
  [{ variant: 'killer', technique: 'law-of-leftovers' }, 'unavailable-technique'],
  [{ technique: 'rule-of-45' }, 'unavailable-technique'],
] as const)('refuses %o', (options, code) => expect(() => generateSudoku(options)).toThrow(refusal(code)))

it('is not left to the generator of a first download', () => {
  expect(() => generateUpToMedium({ variant: 'jigsaw' })).toThrow(refusal('invalid-option'))
})
