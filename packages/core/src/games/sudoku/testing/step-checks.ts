// Holds the ladder's steps to the solutions, and to the proof that each technique has in `techniques/testing/`.

import { expect } from 'vitest'
import { techniquesOn } from '../logic/climb.js'
import { explainSudoku, findSteps } from '../logic/explain.js'
import { PATTERN_LADDER, TECHNIQUES } from '../logic/ladder.js'
import type { Step } from '../logic/step.js'
import type { Sudoku } from '../model/puzzle.js'
import { readPosition, type Proofs, type Reading } from './patterns.oracle.js'
import { holdsIn, makePuzzle, replay, type Position } from './puzzles.js'

const files = import.meta.glob<Proofs>('../logic/techniques/testing/*.oracle.ts', {
  eager: true,
  import: 'PROOFS',
})

export const ALL_PROOFS: Proofs = Object.assign({}, ...Object.values(files))

export function isJustified(reading: Reading, step: Step): boolean {
  const { technique, pattern, placements, eliminations } = step
  const linked = pattern.links.flatMap(({ from, to }) => [from, to])
  if (![...placements, ...eliminations, ...pattern.candidates, ...linked].every(reading.exists)) return false
  if (placements.length + Math.sign(eliminations.length) !== 1) return false
  return ALL_PROOFS[technique]?.(reading, step) ?? false
}

/** Checks every step of every technique in a position against the solutions, and the patterns of a sample. */
export function checkAllSteps(position: Position, solutions: number[][]): Step[] {
  const reading = readPosition(position)
  return TECHNIQUES.flatMap((technique) => {
    const steps = findSteps(position.board, technique, position)
    expect(steps.filter((step) => !solutions.every((solution) => holdsIn(solution, step)))).toEqual([])
    const sample = steps.filter((_, at) => at < 3 || at === steps.length - 1)
    expect(sample.filter((step) => !isJustified(reading, step))).toEqual([])
    return steps
  })
}

/** Checks the explanation, then all other steps at its start, at its hardest step and at its end. */
export function checkPuzzle(puzzle: Sudoku, solution: number[]): Step[] {
  const moves = replay(puzzle, explainSudoku(puzzle).steps)
  const wrong = moves.filter(
    ({ position, step }) =>
      !holdsIn(solution, step) || (step.rating > 1.2 && !isJustified(readPosition(position), step)),
  )
  expect(wrong).toEqual([])
  const hardest = moves.reduce((best, move) => (move.step.rating > best.step.rating ? move : best))
  return [...new Set([moves[0], hardest, ...moves.slice(-1)])].flatMap(({ position }) =>
    checkAllSteps(position, [solution]),
  )
}

/** Checks the uniqueness techniques at every point of the explanation. */
export function checkUniquenessSteps({ puzzle, solution }: ReturnType<typeof makePuzzle>): Step[] {
  return replay(puzzle, explainSudoku(puzzle).steps).flatMap(({ position }) => {
    const steps = techniquesOn(PATTERN_LADDER.filter(({ technique }) => technique.needsOneSolution)).flatMap(
      (name) => findSteps(position.board, name, position),
    )
    expect(
      steps.filter((step) => !holdsIn(solution, step) || !isJustified(readPosition(position), step)),
    ).toEqual([])
    return steps
  })
}
