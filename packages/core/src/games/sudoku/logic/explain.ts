import { oneOf } from '../../../game/options.js'
import type { Candidate, SudokuInput } from '../model/puzzle.js'
import { countSolutions, requireSolutions } from '../solver/solve.js'
import { toSudoku } from '../text/read.js'
import { createGridWithout, toEliminated } from './candidates/eliminated.js'
import { createGrid } from './candidates/grid.js'
import { FULL_LADDER, ladderFor, TECHNIQUES, type Technique } from './ladder.js'
import { stepsOn, toStep, type Step } from './step.js'

export interface SudokuExplanation {
  steps: Step[]
  /** False if the puzzle has several solutions, or is a large one that is too hard for the techniques. */
  solved: boolean
}

interface FindStepsOptions {
  /** Candidates that are already struck. */
  eliminated?: readonly Candidate[]
}

/**
 * Solves as a person would, always taking the easiest step. With several solutions, it gives the steps that
 * hold in all of them. Throws `no-solution` if there is none.
 */
export function explainSudoku(input: SudokuInput): SudokuExplanation {
  const puzzle = toSudoku(input)
  const unique = requireSolutions(puzzle).length === 1
  const grid = createGrid(puzzle, unique)
  const steps = [...stepsOn(grid, ladderFor(unique))]
  return { steps, solved: grid.blanks === 0 }
}

/**
 * Every deduction that one technique allows in a position. Where several patterns lead to the same one, the
 * simplest is given. The rectangles, `bug` and `case-split` find nothing unless the puzzle has exactly one solution.
 */
export function findSteps(input: SudokuInput, technique: Technique, options?: FindStepsOptions): Step[] {
  const puzzle = toSudoku(input)
  oneOf('technique', technique, TECHNIQUES)
  const struck = toEliminated(puzzle, options?.eliminated)
  const rungs = FULL_LADDER.filter((rung) => rung.technique.name === technique)
  const { needsOneSolution = false } = rungs[0].technique
  if (needsOneSolution && countSolutions(puzzle, 2) !== 1) return []
  const grid = createGridWithout(puzzle, struck, needsOneSolution)
  const steps = new Map<string, Step>()
  for (const rung of rungs) {
    rung.find(grid, (deduction) => {
      const step = toStep(grid, { rung, deduction })
      const outcome = JSON.stringify([step.placements, step.eliminations])
      if (!steps.has(outcome)) steps.set(outcome, step)
      return false
    })
  }
  return [...steps.values()]
}
