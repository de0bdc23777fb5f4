import { shuffle, type Random } from '../../../game/random.js'
import { range } from '../../../game/range.js'
import type { Sudoku } from '../model/puzzle.js'
import { describeVariant, type BoardShape } from '../model/variants.js'
import type { CheckedOptions } from './options.js'

/** How far past the start of medium a random Latin square can be dug for every seed. */
const DIGGABLE_MARGIN = 3

export function needsCyclicSquare({
  size,
  variant,
  symmetry,
  blanks = 0,
  difficulty,
  technique,
}: CheckedOptions): boolean {
  const { allowsCyclicSquares = false, levelStarts } = describeVariant(variant)
  const [, , medium] = levelStarts[size]
  return (
    allowsCyclicSquares &&
    symmetry === 'none' &&
    !difficulty &&
    !technique &&
    blanks > medium + DIGGABLE_MARGIN
  )
}

/**
 * A random Latin square needs over a third of its cells as clues. The square whose digit is row + column
 * needs only a quarter: a triangle in each of two opposite corners. Its rows, columns and digits are shuffled.
 */
export function makeCyclicSquare({ size, variant }: BoardShape, blanks: number, random: Random): Sudoku {
  const [rows, columns, digits] = range(3).map(() => shuffle(range(size), random))
  const sums = rows.flatMap((row) => columns.map((column) => row + column))
  const half = Math.floor(size / 2)
  const betweenTriangles = range(size * size).filter((cell) => sums[cell] >= half && sums[cell] < half + size)
  const cells = sums.map((sum) => digits[sum % size] + 1)
  for (const cell of shuffle(betweenTriangles, random).slice(0, blanks)) cells[cell] = 0
  return { size, variant, cells }
}
