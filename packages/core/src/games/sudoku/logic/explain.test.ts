import { describe, expect, it } from 'vitest'
import { range } from '../../../game/range.js'
import { quickOr } from '../../../testing/sweep.js'
import type { Candidate } from '../model/puzzle.js'
import { SIZES, PLAIN_VARIANTS } from '../model/variants.js'
import { advance, classic, plainSolutions, replay } from '../testing/puzzles.js'
import { explainSudoku, findSteps } from './explain.js'
import { TECHNIQUES, type Technique } from './ladder.js'

const EMPTY = '.'.repeat(81)

/** Strikes all but `kept` from a cell. */
const narrow = (cell: number, kept: number[]): Candidate[] =>
  range(9, 1).flatMap((digit) => (kept.includes(digit) ? [] : [{ cell, digit }]))

describe('explainSudoku', () => {
  it("leads to a plain solver's solution, in plain data, and leaves the puzzle alone", () => {
    for (const seed of range(quickOr(2, 12))) {
      const { puzzle } = classic(seed)
      Object.freeze(puzzle.cells)
      const { steps, solved } = explainSudoku(puzzle)
      expect(solved).toBe(true)
      expect([steps.reduce(advance, { board: puzzle, eliminated: [] }).board.cells]).toEqual(
        plainSolutions(puzzle, 2),
      )
      expect(JSON.parse(JSON.stringify(steps))).toStrictEqual(steps)
    }
  })

  it('always takes the easiest step', () => {
    for (const seed of range(quickOr(1, 6))) {
      const { puzzle } = classic(seed)
      for (const { position, step } of replay(puzzle, explainSudoku(puzzle).steps)) {
        const easier = TECHNIQUES.slice(0, TECHNIQUES.indexOf(step.technique))
        const others = easier.flatMap((technique) => findSteps(position.board, technique, position))
        // Some techniques also have a harder form.
        expect(others.filter(({ rating }) => rating < step.rating || rating < 6.8)).toEqual([])
      }
    }
  })

  it('has nothing to say about an empty grid of any kind', () => {
    for (const size of quickOr(SIZES.slice(0, 2), SIZES.slice())) {
      for (const variant of PLAIN_VARIANTS) {
        const cells = new Array<number>(size * size).fill(0)
        expect(explainSudoku({ size, variant, cells })).toEqual({ steps: [], solved: false })
      }
    }
  })

  it('refuses a puzzle with no solution', () => {
    expect(() => explainSudoku('11'.padEnd(81, '.'))).toThrow(
      expect.objectContaining({ code: 'no-solution' }),
    )
  })
})

describe('findSteps', () => {
  it('shows the digits that leave a hidden single one place', () => {
    const cells = new Array<number>(81).fill(0)
    const blockers = [12, 24, 28, 56]
    for (const cell of blockers) cells[cell] = 7
    const [step, ...others] = findSteps(cells.join(''), 'hidden-single')
    expect(others).toEqual([])
    expect(step).toMatchObject({ rating: 1.2, placements: [{ cell: 0, digit: 7 }] })
    expect(step.pattern.units).toEqual([{ unit: 'box', index: 0 }])
    expect([...step.pattern.secondaryCells].sort()).toEqual(blockers)
  })

  it('starts from the struck candidates, and gives one step for each unit of a pair', () => {
    const eliminated = [...narrow(0, [4, 5]), ...narrow(1, [4, 5])]
    expect(findSteps(EMPTY, 'naked-pair')).toEqual([])
    const steps = findSteps(EMPTY, 'naked-pair', { eliminated })
    expect(steps.map(({ pattern }) => pattern.units[0].unit)).toEqual(['box', 'row'])
    expect(steps.map(({ eliminations }) => eliminations.length)).toEqual([14, 14])
  })

  it('finds no unique rectangle in a puzzle with several solutions', () => {
    const eliminated = [0, 1, 27].flatMap((cell) => narrow(cell, [4, 5]))
    expect(findSteps(EMPTY, 'unique-rectangle', { eliminated })).toEqual([])
  })

  it('answers for every technique on grids that break the rules', () => {
    const eliminated = [...narrow(40, []), ...narrow(41, [3]), ...narrow(42, [3])]
    for (const technique of TECHNIQUES) {
      for (const step of findSteps('11'.padEnd(81, '.'), technique, { eliminated })) {
        expect(step.placements.length + step.eliminations.length).toBeGreaterThan(0)
      }
    }
  })

  it.each([
    ['technique', 'guess', []],
    ['eliminated', 'aic', [{ cell: 81, digit: 1 }]],
    ['eliminated', 'aic', [{ cell: 0, digit: 0 }]],
    ['eliminated', 'aic', [null]],
    ['eliminated', 'aic', '436'],
  ])('refuses a bad %s', (option, technique, eliminated) => {
    expect(() => findSteps(EMPTY, technique as Technique, { eliminated: eliminated as Candidate[] })).toThrow(
      expect.objectContaining({ code: 'invalid-option', details: expect.objectContaining({ option }) }),
    )
  })
})
