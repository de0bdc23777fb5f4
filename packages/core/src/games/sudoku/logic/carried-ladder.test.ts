import { describe, expect, it } from 'vitest'
import { range } from '../../../game/range.js'
import { createSession } from '../../../game/session.js'
import { quickOr } from '../../../testing/sweep.js'
import { generateSudoku } from '../generator/generate.js'
import { sudokuRules } from '../play/rules.js'
import { searchGrid } from '../solver/solve.js'
import { oddKiller } from '../testing/odd-killers.js'
import { readPosition } from '../testing/patterns.oracle.js'
import { obeysRules, solvePlainly } from '../testing/plain-cages.oracle.js'
import { advance, holdsIn, replay, type Position } from '../testing/puzzles.js'
import { checkPuzzle, checkUniquenessSteps, isJustified } from '../testing/step-checks.js'
import { playSudokuBot } from './bot.js'
import { CARRIED_TECHNIQUES } from './carried-ladder.js'
import { inspectSudoku } from './estimate.js'
import { explainSudoku } from './explain.js'
import { estimateSolveTime } from './grade.js'
import { findHint } from './hint.js'

const NAMES: string[] = CARRIED_TECHNIQUES.map(({ name }) => name)

function made(variant: 'killer' | 'jigsaw', size: 6 | 9, seed: number) {
  const puzzle = generateSudoku({
    variant,
    size,
    difficulty: size === 9 && seed % 2 ? 'master' : 'expert',
    seed,
  })
  return { puzzle, solution: solvePlainly(puzzle, 1)[0] }
}

describe('the techniques', () => {
  it('are all found, and with the others take only right and justified steps', () => {
    const used = (['killer', 'jigsaw'] as const).flatMap((variant) =>
      [
        ...range(quickOr(2, 40)).map((seed) => made(variant, 6, seed)),
        ...range(quickOr(0, 6)).map((seed) => made(variant, 9, seed)),
      ].flatMap(({ puzzle, solution }) => checkPuzzle(puzzle, solution).map(({ technique }) => technique)),
    )
    expect(NAMES.filter((name) => !new Set<string>(used).has(name))).toEqual([])
  })

  it('hold in every solution of a killer with gaps, overlaps, regions and cages without a sum', () => {
    let steps = 0
    for (const seed of range(quickOr(8, 300))) {
      const { puzzle } = oddKiller(seed % 4 ? 6 : 4, seed)
      const solutions = solvePlainly(puzzle, 50)
      const explanation = explainSudoku(puzzle)
      for (const { position, step } of replay(puzzle, explanation.steps)) {
        expect(solutions.every((solution) => holdsIn(solution, step))).toBe(true)
        if (NAMES.includes(step.technique)) expect(isJustified(readPosition(position), step)).toBe(true)
        steps++
      }
      expect(explanation.solved && solutions.length > 1).toBe(false)
    }
    expect(steps).toBeGreaterThan(100)
  })

  it('have proofs that refuse a step which strikes the right digit, or places a wrong one', () => {
    for (const { puzzle, solution } of [made('killer', 6, 0), made('jigsaw', 6, 1)]) {
      for (const { position, step } of replay(puzzle, explainSudoku(puzzle).steps)) {
        if (!NAMES.includes(step.technique)) continue
        const [{ cell }] = [...step.placements, ...step.eliminations]
        const forged = { ...step, placements: [], eliminations: [{ cell, digit: solution[cell] }] }
        expect(isJustified(readPosition(position), forged)).toBe(false)
      }
    }
  })

  it('lean on uniqueness in regions, and never among cages', () => {
    const stepsOn = (variant: 'killer' | 'jigsaw', puzzles: number) =>
      range(puzzles).flatMap((seed) => checkUniquenessSteps(made(variant, 6, seed)))
    const isSwap = ({ technique }: { technique: string }) => /rectangle|bug/.test(technique)
    expect(stepsOn('killer', quickOr(1, 20)).filter(isSwap)).toEqual([])
    expect(stepsOn('jigsaw', quickOr(4, 60)).filter(isSwap)).not.toEqual([])
  })
})

describe('hints', () => {
  it('lead to a solved board, however many solutions there are', () => {
    for (const seed of range(quickOr(3, 60))) {
      const { puzzle } = oddKiller(6, seed)
      let position: Position = { board: puzzle, eliminated: [] }
      for (;;) {
        const hint = findHint(puzzle, { values: position.board.cells, eliminated: position.eliminated })
        if (hint.kind === 'step') position = advance(position, hint.step)
        else if (hint.kind === 'cell') position = advance(position, { placements: [hint], eliminations: [] })
        else break
      }
      expect(obeysRules(puzzle, position.board.cells)).toBe(true)
    }
  })

  it('judge entries and notes by the sums, in a puzzle with several solutions', () => {
    const cells = range(16).fill(0)
    const puzzle = { size: 4, variant: 'killer', cells, cages: [{ sum: 3, cells: [0, 1] }] } as const
    expect(findHint(puzzle, { values: cells.with(2, 1) })).toEqual({ kind: 'wrong-entry', cells: [2] })
    const eliminated = [1, 2].map((digit) => ({ cell: 0, digit }))
    expect(findHint(puzzle, { eliminated })).toEqual({ kind: 'wrong-note', candidates: [eliminated[1]] })
  })
})

it.each(['killer', 'jigsaw'] as const)('lets the bot win a %s, for which no time is estimated', (variant) => {
  const { puzzle } = made(variant, 6, 0)
  const [slow, quick] = [playSudokuBot(puzzle, 'easy'), playSudokuBot(puzzle, 'hard')]
  expect(createSession(sudokuRules, puzzle, { log: slow })).toMatchObject({ status: 'won', mistakes: 0 })
  expect(quick[quick.length - 1].at).toBeLessThan(slow[slow.length - 1].at / 2)
  expect(inspectSudoku(puzzle, searchGrid)).toEqual({
    solutions: solvePlainly(puzzle, 2),
    estimate: undefined,
  })
  expect(() => estimateSolveTime(puzzle)).toThrow(expect.objectContaining({ code: 'invalid-option' }))
})
