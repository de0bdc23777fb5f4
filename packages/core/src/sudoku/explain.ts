import { oneOf } from '../game/options.js'
import { toSudoku } from './input.js'
import { requireSolutions } from './solutions.js'
import { countSolutions } from './solve.js'
import { createGridWithout, toEliminated } from './techniques/eliminated.js'
import { createGrid } from './techniques/grid.js'
import { LADDER } from './techniques/ladder.js'
import { applyDeduction, findEasiest } from './techniques/rung.js'
import { TECHNIQUES, type Step, type Technique } from './techniques/step.js'
import { toStep } from './techniques/to-step.js'
import type { Candidate, SudokuInput } from './types.js'

export interface SudokuExplanation {
  steps: Step[]
  /** False if the puzzle has several solutions, or is too hard for the techniques. */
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
  const grid = createGrid(puzzle, requireSolutions(puzzle).length === 1)
  const steps = []
  while (grid.blanks > 0) {
    const easiest = findEasiest(grid, LADDER)
    if (!easiest) break
    steps.push(toStep(grid, easiest))
    applyDeduction(grid, easiest.deduction)
  }
  return { steps, solved: grid.blanks === 0 }
}

/**
 * Every deduction that one technique allows in a position. Where several patterns lead to the same one, the
 * simplest is given. `unique-rectangle` and `bug` find nothing unless the puzzle has exactly one solution.
 */
export function findSteps(input: SudokuInput, technique: Technique, options?: FindStepsOptions): Step[] {
  const puzzle = toSudoku(input)
  oneOf('technique', technique, TECHNIQUES)
  const struck = toEliminated(puzzle, options?.eliminated)
  const assumesOneSolution = technique === 'unique-rectangle' || technique === 'bug'
  const grid = createGridWithout(puzzle, struck, assumesOneSolution && countSolutions(puzzle, 2) === 1)
  const steps = new Map<string, Step>()
  for (const rung of LADDER) {
    if (rung.technique !== technique) continue
    rung.find(grid, (deduction) => {
      const step = toStep(grid, { rung, deduction })
      const outcome = JSON.stringify([step.placements, step.eliminations])
      if (!steps.has(outcome)) steps.set(outcome, step)
      return false
    })
  }
  return [...steps.values()]
}
