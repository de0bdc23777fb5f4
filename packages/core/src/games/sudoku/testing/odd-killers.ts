import { createRandom, randomBelow, shuffle, type Seed } from '../../../game/random.js'
import { range } from '../../../game/range.js'
import type { Cage } from '../constraints/constraint.js'
import { generateSudoku } from '../generator/generate.js'
import type { Sudoku } from '../model/puzzle.js'
import { solvePlainly } from './plain-cages.oracle.js'

/**
 * A killer as no generator makes it: some cages are gone, some have no sum, some are scattered over others, and every
 * other one has regions. `board` is one of its solutions, of which it may have many.
 */
export function oddKiller(size: 4 | 6 | 9, seed: Seed): { puzzle: Sudoku; board: number[] } {
  const random = createRandom(`odd:${seed}`)
  const variant = random() < 0.5 ? 'jigsaw' : 'killer'
  const source = generateSudoku({ size, variant, difficulty: 'beginner', seed })
  const [board] = solvePlainly(source, 1)
  const cageOf = (cells: number[]): Cage => {
    const distinct = cells.filter(
      (cell, at) => cells.findIndex((other) => board[other] === board[cell]) === at,
    )
    return {
      sum: random() < 0.15 ? null : distinct.reduce((sum, cell) => sum + board[cell], 0),
      cells: distinct,
    }
  }
  const dominoes = range(board.length >> 1).map((pair) => [2 * pair, 2 * pair + 1])
  const tiles = (source.cages?.map(({ cells }) => [...cells]) ?? dominoes).filter(() => random() < 0.85)
  const scattered = range(size / 2).map(() =>
    shuffle(range(board.length), random).slice(0, 1 + randomBelow(random, 4)),
  )
  const cages = shuffle([...tiles, ...scattered].map(cageOf), random)
  const cells = board.map((digit) => (random() < 0.08 ? digit : 0))
  return { puzzle: { ...source, variant: 'killer', cells, cages }, board }
}
