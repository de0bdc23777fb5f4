// Checks for puzzles and moves from outside. Each error says what is wrong, and where.

import { PuzzleError } from '../game/errors.js'
import { isIntegerIn, quote } from '../game/options.js'
import { columnOf, distanceBetween, rowOf, type Pair } from './cells.js'

/** `field` is the part of the puzzle that is at fault. A card shows the message of such an error. */
export const invalidPuzzle = (field: string, message: string): PuzzleError =>
  new PuzzleError('invalid-puzzle', message, { option: field })

export const invalidMove = (move: unknown): PuzzleError =>
  new PuzzleError('invalid-move', `${quote(move)} is not a move of this game.`, { value: quote(move) })

/** Whether a value is the number of a cell. Without a size, any board will do. */
export const isCell = (value: unknown, size = Infinity): value is number =>
  isIntegerIn(value, 0, size * size - 1)

/** A cell as a person counts it, for an error's message. */
export const placeName = (cell: number, size: number): string =>
  `row ${rowOf(cell, size) + 1}, column ${columnOf(cell, size) + 1}`

/** The side of a square board. */
export function readSize(size: unknown, [smallest, largest]: readonly [number, number]): number {
  if (isIntegerIn(size, smallest, largest)) return size
  if (!isIntegerIn(size, 1, Infinity)) throw invalidPuzzle('size', `size cannot be ${quote(size)}.`)
  const sides = (side: number) => `${side}×${side}`
  if (size < smallest)
    throw invalidPuzzle('size', `The board is ${sides(size)}, and the smallest is ${sides(smallest)}.`)
  const message = `The board is ${sides(size)}, and the largest is ${sides(largest)}.`
  throw new PuzzleError('input-too-large', message, { option: 'size', value: String(size), limit: largest })
}

function readList(field: string, value: unknown, most: number): unknown[] {
  if (!Array.isArray(value)) throw invalidPuzzle(field, `${field} must be a list, and is ${quote(value)}.`)
  if (value.length > most)
    throw invalidPuzzle(field, `${field} has ${value.length} items, and this board has room for ${most}.`)
  return [...value]
}

/** A copy of a list of whole numbers from 0 to `max`. It has one for each cell, or with `anyLength` no more. */
export function readNumbers(
  field: string,
  value: unknown,
  { size, max, anyLength }: { size: number; max: number; anyLength?: boolean },
): number[] {
  const list = readList(field, value, size * size)
  if (!anyLength && list.length < size * size)
    throw invalidPuzzle(
      field,
      `${field} has ${list.length} items, and a ${size}×${size} board needs ${size ** 2}.`,
    )
  return list.map((item, index) => {
    if (isIntegerIn(item, 0, max)) return item
    throw invalidPuzzle(field, `${field}[${index}] is ${quote(item)}, and must be from 0 to ${max}.`)
  })
}

/** A list of pairs of neighbours, which may be missing. The copy is in order, and has each pair once. */
export function readPairs(field: string, value: unknown, size: number): Pair[] {
  const pairs = readList(field, value ?? [], 4 * size * size).map((pair, index): Pair => {
    if (!Array.isArray(pair) || pair.length !== 2 || !isCell(pair[0], size) || !isCell(pair[1], size))
      throw invalidPuzzle(field, `${field}[${index}] must be two cells of the board.`)
    const [one, other] = pair
    if (distanceBetween(one, other, size) === 1) return one < other ? [one, other] : [other, one]
    throw invalidPuzzle(
      field,
      `In ${field}, ${placeName(one, size)} is not next to ${placeName(other, size)}.`,
    )
  })
  return [...new Map(pairs.map((pair) => [String(pair), pair])).values()].sort(
    (one, other) => one[0] - other[0] || one[1] - other[1],
  )
}
