import { basename } from 'node:path'
import { createSudokuBoardData, SudokuSolver } from '@algorithm.ts/sudoku'
import { range } from '../../src/game/range.js'
import { generateSudoku } from '../../src/games/sudoku/generator/generate.js'
import { solveSudoku } from '../../src/games/sudoku/solver/solve.js'
import { readPuzzles } from './data.js'
import { percentile, rounded } from '../statistics.js'
import { cpuTime } from '../timing.js'

const ROUNDS = 3
/** One pass of ours is too short to time well. */
const OUR_PASSES = 5
const GENERATED_PUZZLES = 300

/** The peer is handed parsed boards and stops at a first solution. We read text and look for a second. */
function compare(name: string, puzzles: readonly string[]) {
  const peer = new SudokuSolver({ childMatrixWidth: 3 })
  const boards = puzzles.map((text) => [...text].map((symbol) => (Number(symbol) || 0) - 1))
  const peerSolution = createSudokuBoardData(peer.size)
  puzzles.forEach((text, at) => {
    const { status, solution } = solveSudoku(text)
    const isSolved = peer.solve(boards[at], peerSolution)
    const differs = status === 'unique' && solution?.some((digit, cell) => digit !== peerSolution[cell] + 1)
    if (differs || isSolved === (status === 'none')) throw new Error(`The solvers disagree on ${text}.`)
  })

  const rounds = range(ROUNDS).map(() => ({
    ours:
      cpuTime(() => range(OUR_PASSES).forEach(() => puzzles.forEach((text) => solveSudoku(text)))) /
      OUR_PASSES,
    theirs: cpuTime(() => boards.forEach((board) => peer.solve(board, peerSolution))),
  }))
  const [ours, theirs] = (['ours', 'theirs'] as const).map((side) =>
    percentile(
      rounds.map((round) => round[side]),
      0.5,
    ),
  )
  return {
    set: name,
    puzzles: puzzles.length,
    'ours µs': rounded((1000 * ours) / puzzles.length),
    'peer µs': rounded((1000 * theirs) / puzzles.length),
    'times faster': rounded(theirs / ours),
  }
}

export function benchSolving(files: readonly string[]): void {
  console.log(`\nSolving against @algorithm.ts/sudoku: CPU time per puzzle, median of ${ROUNDS} rounds`)
  const generated = () =>
    (['easy', 'hard', 'master'] as const).map((difficulty) => {
      const puzzles = range(GENERATED_PUZZLES).map((seed) =>
        generateSudoku({ difficulty, seed }).cells.join(''),
      )
      return compare(`generated ${difficulty}`, puzzles)
    })
  console.table(
    files.length > 0 ? files.map((file) => compare(basename(file), readPuzzles(file))) : generated(),
  )
}
