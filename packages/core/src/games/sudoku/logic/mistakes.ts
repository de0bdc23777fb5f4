// With several solutions, no single one can judge the player. A choice is wrong only if no solution is left.

import { PuzzleError } from '../../../game/errors.js'
import { countBits, digitBit, digitsIn } from '../model/digits.js'
import type { Candidate, Sudoku } from '../model/puzzle.js'
import { findSolutions } from '../solver/solve.js'
import { BASIC_LADDER } from './basic-ladder.js'
import { createGridWithout } from './candidates/eliminated.js'
import { copyGrid } from './candidates/copy-grid.js'
import { place, type CandidateGrid } from './candidates/grid.js'
import { climb } from './climb.js'

const MAX_SOLVER_CALLS = 5_000

interface Verdict {
  wrong: Candidate[]
  /** A solution that agrees with all the other choices. */
  solution: readonly number[]
}

interface Judge {
  agrees(solution: readonly number[], choice: Candidate): boolean
  solveWith(choices: Candidate[]): readonly number[] | undefined
}

/** Keeps each choice in turn if some solution agrees with it and with those kept before. */
function sift(choices: Candidate[], known: readonly number[], unique: boolean, judge: Judge): Verdict {
  const doubted = choices.filter((choice) => !judge.agrees(known, choice))
  if (unique || doubted.length === 0) return { wrong: doubted, solution: known }
  const fitting = judge.solveWith(choices)
  if (fitting) return { wrong: [], solution: fitting }

  const kept: Candidate[] = []
  const wrong: Candidate[] = []
  let solution = known
  for (const choice of choices) {
    const next = judge.agrees(solution, choice) ? solution : judge.solveWith([...kept, choice])
    if (next) kept.push(choice)
    else wrong.push(choice)
    solution = next ?? solution
  }
  return { wrong, solution }
}

/** `known` is any solution of the puzzle. */
export function judgeEntries(
  puzzle: Sudoku,
  entries: Candidate[],
  known: readonly number[],
  unique: boolean,
): Verdict {
  return sift(entries, known, unique, {
    agrees: (solution, { cell, digit }) => solution[cell] === digit,
    solveWith(choices) {
      const cells = [...puzzle.cells]
      for (const { cell, digit } of choices) cells[cell] = digit
      return findSolutions({ ...puzzle, cells }, 1).at(0)
    },
  })
}

/** The solver knows nothing of struck candidates, so this branches on a cell where its answer uses one. */
function solveWithin(grid: CandidateGrid, budget: { calls: number }): readonly number[] | undefined {
  if (budget.calls-- === 0) {
    const message = `Checking the notes gave up after ${MAX_SOLVER_CALLS} tries. Restore some of them.`
    throw new PuzzleError('search-limit', message, { limit: MAX_SOLVER_CALLS })
  }
  climb(grid, BASIC_LADDER)
  const { layout, values, candidates } = grid
  const { size, variant, regions, cages } = layout
  const solution = findSolutions({ size, variant, regions, cages, cells: values }, 1).at(0)
  if (!solution) return undefined
  const cell = solution
    .flatMap((digit, at) => (values[at] || candidates[at] & digitBit(digit) ? [] : [at]))
    .sort((first, second) => countBits(candidates[first]) - countBits(candidates[second]))
    .at(0)
  if (cell === undefined) return solution
  for (const digit of digitsIn(candidates[cell])) {
    const branch = copyGrid(grid)
    place(branch, cell, digit)
    const found = solveWithin(branch, budget)
    if (found) return found
  }
  return undefined
}

/** `known` is any solution of the position. */
export function judgeNotes(
  position: Sudoku,
  struck: Candidate[],
  known: readonly number[],
  unique: boolean,
): Verdict {
  const budget = { calls: MAX_SOLVER_CALLS }
  return sift(struck, known, unique, {
    agrees: (solution, { cell, digit }) => solution[cell] !== digit,
    solveWith: (choices) => solveWithin(createGridWithout(position, choices, false), budget),
  })
}
