import type { ResultRules } from '../../game/result-rules.js'
import { createGrid } from './logic/candidates/grid.js'
import { climb, type Ladder } from './logic/climb.js'
import { difficultyOf } from './logic/grade.js'
import { LADDER, PATTERN_LADDER } from './logic/ladder.js'
import { MAX_RATING, type Difficulty } from './model/levels.js'
import type { Sudoku } from './model/puzzle.js'
import { describeVariant } from './model/variants.js'
import { lastCells } from './play/last-cells.js'
import { sudokuRules } from './play/rules.js'
import type { SudokuState } from './play/state.js'
import { findSolutions, requireOneSolution } from './solver/solve.js'

const countBlanks = ({ cells }: Sudoku) => cells.filter((digit) => !digit).length

/** It gives nothing if the techniques up to that level cannot finish the puzzle. */
function ratingUpTo(level: Difficulty, ladder: Ladder, puzzle: Sudoku): number | undefined {
  const grid = createGrid(puzzle, true)
  const rungs = ladder.filter(({ rating }) => rating <= MAX_RATING[level])
  const { rating } = climb(grid, rungs)
  return grid.blanks === 0 ? rating : undefined
}

export const sudokuResultRules: ResultRules<Sudoku, SudokuState> = {
  gestureMs: 50,

  gestures(states) {
    const [{ puzzle }] = states
    const blanks = countBlanks(puzzle)
    // "Finish" fills the last cells in one press. It is offered from the first entry on.
    const finishes = states.slice(1, blanks).map((state) => lastCells(state)?.length ?? 1)
    return blanks - Math.max(1, ...finishes) + 1
  },

  hasLevel(puzzle, level) {
    requireOneSolution(puzzle)
    // Master's own techniques are the slow ones, and it is enough that the others get stuck.
    if (level === 'master') return ratingUpTo('expert', LADDER, puzzle) === undefined
    // A generated puzzle keeps the level that it was made at, which is without the shortcuts that grading knows.
    return [LADDER, PATTERN_LADDER].some((ladder) => {
      const rating = ratingUpTo(level, ladder, puzzle)
      if (rating === undefined) return false
      // On some boards, the blanks of the first two levels overlap.
      const [, easyBlanks] = describeVariant(puzzle.variant).levelStarts[puzzle.size]
      return difficultyOf(puzzle, rating) === level || (level === 'easy' && countBlanks(puzzle) >= easyBlanks)
    })
  },

  strictStart(puzzle) {
    const [solution, another] = findSolutions(puzzle, 2)
    return sudokuRules.start({ ...puzzle, solution: another ? undefined : solution })
  },
}
