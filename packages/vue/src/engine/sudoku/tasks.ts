import { explainSudoku, findHint, generateSudoku, gradeSudoku } from '@puzzle-widgets/core'
import type { Sudoku, SudokuOptions, SudokuPosition } from '@puzzle-widgets/core'
import { sudokuBotMilestones, type BotStrength } from '@puzzle-widgets/core/internal'
import { inspect } from '../sudoku-basic/tasks.js'

export const tasks = {
  generate: (options: SudokuOptions) => inspect(generateSudoku(options)),
  grade: (puzzle: Sudoku) => gradeSudoku(puzzle),
  hint: ({ puzzle, ...position }: SudokuPosition & { puzzle: Sudoku }) => findHint(puzzle, position),

  paceBot: ({ puzzle, strength }: { puzzle: Sudoku; strength: BotStrength }) =>
    sudokuBotMilestones(puzzle, strength),

  analyse(puzzle: Sudoku) {
    const facts = inspect(puzzle)
    const isUnique = facts.solutions.length === 1
    return { ...facts, ...(isUnique && { grade: gradeSudoku(puzzle), steps: explainSudoku(puzzle).steps }) }
  },
}
