import { join } from 'node:path'
import {
  countSolutions,
  findConflicts,
  solveSudoku,
  type SudokuSolution,
} from '../../src/games/sudoku/solver/solve.js'
import { readLines } from './data.js'

const UNIQUE_SETS = ['rated.txt', '17-clue.txt', 'top1465.txt', 'hardest-11plus.txt']

function solvesAs(expected: SudokuSolution['status'], line: string): boolean {
  const text = line.slice(0, 81)
  const { status, solution } = solveSudoku(text)
  if (status !== expected) return false
  if (!solution) return expected === 'none'
  const keepsClues = solution.every((digit, cell) => digit === (Number(text[cell]) || digit) && digit > 0)
  return keepsClues && findConflicts({ size: 9, variant: 'classic', cells: solution }).length === 0
}

function countsAsListed(line: string): boolean {
  const [text, listed, solution] = line.split(':')
  const count = Number(listed)
  if (countSolutions(text, Infinity) !== count) return false
  if (count !== 1) return solvesAs(count === 0 ? 'none' : 'multiple', text)
  return solvesAs('unique', text) && solveSudoku(text).solution?.join('') === solution
}

/** Checks the solver on the `sudoku` folder of the data, and says whether every answer was right. */
export function checkSolver(dir: string): boolean {
  const check = (file: string, isRight: (line: string) => boolean) => {
    const lines = readLines(join(dir, 'sudoku', file))
    const right = lines.filter(isRight).length
    console.log(`${right === lines.length ? 'ok  ' : 'MISS'} solving ${file}: ${right} of ${lines.length}`)
    return right === lines.length
  }
  return [
    check('solution-counts.txt', countsAsListed),
    check('many-solutions.txt', (line) => solvesAs('multiple', line)),
    ...UNIQUE_SETS.map((file) => check(file, (line) => solvesAs('unique', line))),
  ].every(Boolean)
}
