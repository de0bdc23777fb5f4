import { describe, expect, it } from 'vitest'
import { createRandom, shuffle } from '../../../game/random.js'
import { range } from '../../../game/range.js'
import { itInSweep, quickOr } from '../../../testing/sweep.js'
import type { Sudoku } from '../model/puzzle.js'
import { SIZES, PLAIN_VARIANTS, type SudokuSize } from '../model/variants.js'
import { readPosition } from '../testing/patterns.oracle.js'
import { classic, holdsIn, makePuzzle, plainSolutions, randomSolution, replay } from '../testing/puzzles.js'
import {
  ALL_PROOFS,
  checkAllSteps,
  checkPuzzle,
  checkUniquenessSteps,
  isJustified,
} from '../testing/step-checks.js'
import { BASIC_LADDER } from './basic-ladder.js'
import { createGrid } from './candidates/grid.js'
import { climb, techniquesOn, type Ladder } from './climb.js'
import { explainSudoku } from './explain.js'
import { gradeSudoku } from './grade.js'
import { BEYOND_LADDER, FULL_LADDER, LADDER, PATTERN_LADDER, TECHNIQUES } from './ladder.js'

const PUZZLES_PER_SIZE: Record<SudokuSize, number> = { 4: 15, 6: 20, 9: 5, 12: 1, 16: 1 }

describe('the ladder', () => {
  it('has every technique in order, and ratings that never fall', () => {
    expect([...new Set(FULL_LADDER.map(({ technique }) => technique.name))]).toEqual(TECHNIQUES)
    const ratings = [...FULL_LADDER.map(({ rating }) => rating), BEYOND_LADDER]
    expect(ratings).toEqual([...ratings].sort((first, second) => first - second))
    expect(LADDER.filter(({ rating, technique }) => rating <= 2.3 && !technique.needs)).toEqual(BASIC_LADDER)
  })

  it('has an independent proof for every technique', () => {
    expect(Object.keys(ALL_PROOFS).sort()).toEqual([...TECHNIQUES].sort())
  })

  it('finds and justifies every technique on classic puzzles', () => {
    const unseen = new Set(techniquesOn(PATTERN_LADDER.filter(({ technique }) => !technique.needs)))
    for (let seed = 0; seed < 1000 && unseen.size > 0; seed++) {
      const { puzzle, solution } = classic(seed)
      const novel = gradeSudoku(puzzle).techniques.filter((technique) => unseen.delete(technique))
      if (seed >= quickOr(0, 10) && novel.length === 0) continue
      for (const { technique } of checkPuzzle(puzzle, solution)) unseen.delete(technique)
    }
    expect([...unseen]).toEqual([])
  })

  itInSweep('finds and justifies all four types of unique rectangle', () => {
    const types = range(60)
      .flatMap((seed) => checkUniquenessSteps(classic(seed)))
      .filter(({ technique }) => technique === 'unique-rectangle')
      .map(({ kind, pattern, eliminations }) => {
        if (pattern.units.length > 0) return `${kind} ${pattern.secondaryCells.length > 0 ? 3 : 4}`
        return `${kind} ${pattern.digits.includes(eliminations[0].digit) ? 1 : 2}`
      })
    expect(new Set(types)).toEqual(
      new Set(['rectangle-corner 1', 'rectangle-extra 2', 'rectangle-set 3', 'rectangle-locked 4']),
    )
  })

  describe.each(PLAIN_VARIANTS)('on %s boards', (variant) => {
    it.each(quickOr(SIZES.slice(0, 2), SIZES.slice()))(
      'takes only right and justified steps at size %i',
      (size) => {
        for (const seed of range(quickOr(2, PUZZLES_PER_SIZE[size]))) {
          const { puzzle, solution } = makePuzzle({ size, variant }, seed)
          expect(checkPuzzle(puzzle, solution)).not.toEqual([])
        }
      },
    )

    itInSweep('uses uniqueness only where a swap would keep every unit whole', () => {
      const steps = range(60).flatMap((seed) => checkUniquenessSteps(makePuzzle({ size: 6, variant }, seed)))
      expect(steps).not.toEqual([])
    })

    it('takes only steps that hold in every one of several solutions', () => {
      const shape = { size: 6, variant } as const
      let ambiguous = 0
      for (const seed of range(quickOr(4, 25))) {
        const random = createRandom(seed)
        const cells = randomSolution(shape, random)
        for (const cell of shuffle(range(36), random).slice(0, variant === 'latin' ? 22 : 27)) cells[cell] = 0
        const puzzle = { ...shape, cells }
        const solutions = plainSolutions(puzzle, Infinity)
        if (solutions.length === 1) continue
        ambiguous++
        const { steps, solved } = explainSudoku(puzzle)
        expect(solved).toBe(false)
        expect(steps.filter((step) => !solutions.every((solution) => holdsIn(solution, step)))).toEqual([])
        checkAllSteps(replay(puzzle, steps).at(-1)?.position ?? { board: puzzle, eliminated: [] }, solutions)
      }
      expect(ambiguous).toBeGreaterThan(quickOr(0, 10))
    })
  })
})

describe('the check of patterns', () => {
  it('refuses a step that strikes or places a candidate which the pattern says nothing about', () => {
    for (const seed of range(quickOr(2, 10))) {
      const { puzzle, solution } = classic(seed)
      for (const { position, step } of replay(puzzle, explainSudoku(puzzle).steps).slice(0, 20)) {
        const reading = readPosition(position)
        const isPlacement = step.placements.length > 0
        const lie = reading.inCell
          .flat()
          .filter(({ cell, digit }) => (solution[cell] === digit) !== isPlacement)
        const forged = { ...step, [isPlacement ? 'placements' : 'eliminations']: lie.slice(0, 1) }
        expect(isJustified(reading, forged)).toBe(false)
      }
    }
  })
})

it('climbs only as high as its ladder, and names techniques in the order of their first use', () => {
  const climbOn = (puzzle: Sudoku, ladder: Ladder) => {
    const grid = createGrid(puzzle, true)
    return { ...climb(grid, ladder), solved: grid.blanks === 0 }
  }
  const upTo = (most: number) => PATTERN_LADDER.filter(({ rating }) => rating <= most)
  for (const seed of range(quickOr(5, 30))) {
    const { puzzle } = classic(seed)
    const { steps } = explainSudoku(puzzle)
    const rating = Math.max(...steps.map((step) => step.rating))
    const techniques = [...new Set(steps.map((step) => step.technique))]
    expect(climbOn(puzzle, upTo(rating))).toEqual({ solved: true, rating, techniques })
    expect(climbOn(puzzle, upTo(rating - 0.05)).solved).toBe(false)
    expect(climbOn(puzzle, BASIC_LADDER).solved).toBe(rating <= 2.3)
  }
})
