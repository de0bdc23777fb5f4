import {
  PuzzleError,
  sudokuRules,
  type Difficulty,
  type Rules,
  type Sudoku,
  type SudokuMove,
  type SudokuState,
  type Technique,
} from '@puzzle-widgets/core'
import { DIFFICULTIES, oneOf } from '@puzzle-widgets/core/internal'
import type { Setup } from '../../../game/setup.js'
import type { Game } from '../../../game/useGame.js'
import type { Inspection } from '../worker/useSudokuWorker.js'

/** How a game's mistakes are judged. */
export interface Terms {
  /** Against the solution, if it is unique; otherwise only clashes count. */
  strict: boolean
  maxMistakes?: number
}

export interface SudokuSetup extends Setup<Sudoku>, Terms {
  solution: readonly number[]
  unique: boolean
  difficulty?: Difficulty
  /** The technique being practised. */
  technique?: Technique
  /** A typical player's seconds. */
  estimate?: number
}

/** The part of a Sudoku that every game has. */
export type SudokuLife = Omit<Game<SudokuSetup, SudokuState, SudokuMove>, 'newGame'>

export const setupRules: Rules<SudokuSetup, SudokuState, SudokuMove> = {
  ...sudokuRules,
  start({ puzzle, solution, strict, unique, difficulty }) {
    // A setup may come from a store, and be damaged.
    sudokuRules.start({ ...puzzle, cells: solution })
    oneOf('difficulty', difficulty, [undefined, ...DIFFICULTIES])
    return sudokuRules.start({
      ...puzzle,
      solution: strict && unique ? solution : undefined,
    })
  },
}

/** A link or a file may list the same cages in another order, so they count only by their sums. */
export const identify = ({ puzzle: { variant, cells, cages = [] }, solution }: SudokuSetup): string =>
  `${variant} ${cells} ${solution} ${cages.map(({ sum }) => sum).sort()}`

export function setupFrom({ puzzle, solutions, estimate }: Inspection, terms: Terms): SudokuSetup {
  if (solutions.length === 0) throw new PuzzleError('no-solution', 'The puzzle has no solution.')
  if (!puzzle.cells.includes(0)) throw new PuzzleError('already-solved', 'The puzzle has no empty cell.')
  return { puzzle, solution: solutions[0], unique: solutions.length === 1, estimate, ...terms }
}
