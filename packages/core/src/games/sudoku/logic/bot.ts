import { paceMoves, type Thought } from '../../../game/bot.js'
import type { BotStrength } from '../../../game/opponents.js'
import { createRandom } from '../../../game/random.js'
import type { Action } from '../../../game/rules.js'
import type { Sudoku } from '../model/puzzle.js'
import type { SudokuMove } from '../play/state.js'
import { requireSolutions } from '../solver/solve.js'
import { BASIC_LADDER } from './basic-ladder.js'
import { createGrid, place } from './candidates/grid.js'
import { applyDeduction, findEasiest } from './climb.js'
import { canEstimate } from './estimate.js'
import { estimateSolveTime } from './grade.js'
import { LADDER } from './ladder.js'

/** Multiples of a typical player's time. */
const TIME_FACTOR: Record<BotStrength, number> = { easy: 1.7, medium: 1, hard: 0.55 }

/** Working out a cell past the end of the ladder is as hard as its last rung. */
const IMPASSE_RATING = 8

/** The pace where there is no estimate, on a 9×9 board. It is a choice, and fitted to nothing. */
const SECONDS_PER_EFFORT = 3

/** Every digit of the solve, with the effort of the steps that led to it. */
function think(puzzle: Sudoku): Thought<SudokuMove>[] {
  const [solution, other] = requireSolutions(puzzle)
  const grid = createGrid(puzzle, !other)
  const blanks = new Set(puzzle.cells.flatMap((given, cell) => (given ? [] : [cell])))
  const thoughts: Thought<SudokuMove>[] = []
  // With several solutions most cells are impasses, and climbing the whole ladder for each takes too long.
  const ladder = other ? BASIC_LADDER : LADDER
  let effort = 0
  while (blanks.size > 0) {
    const easiest = findEasiest(grid, ladder)
    // A fuller board is quicker to scan.
    effort += (easiest?.rung.rating ?? IMPASSE_RATING) ** 2 * (0.25 + blanks.size / solution.length)
    const [first] = blanks
    const entry = easiest ? easiest.deduction.placement : { cell: first, digit: solution[first] }
    if (easiest) applyDeduction(grid, easiest.deduction)
    else place(grid, first, solution[first])
    if (!entry) continue
    blanks.delete(entry.cell)
    thoughts.push({ move: { type: 'enter', ...entry }, effort })
    effort = 0
  }
  return thoughts
}

/** The bot's game: it climbs the technique ladder at a human pace. A puzzle and strength always give the same. */
export function playSudokuBot(puzzle: Sudoku, strength: BotStrength): Action<SudokuMove>[] {
  const thoughts = think(puzzle)
  const seconds = canEstimate(puzzle)
    ? estimateSolveTime(puzzle)
    : (thoughts.reduce((sum, { effort }) => sum + effort, 0) * SECONDS_PER_EFFORT * puzzle.size) / 9
  const duration = seconds * 1000 * TIME_FACTOR[strength]
  return paceMoves(thoughts, duration, createRandom(`bot:${strength}:${puzzle.cells}`))
}
