import {
  invalidPuzzle,
  neighboursOf,
  placeName,
  range,
  readNumbers,
  readPairs,
  writeGrid,
  type Pair,
  type PuzzleForm,
} from '../../kit.js'

export interface PathPuzzle {
  size: number
  /** The cells that have the numbers 1, 2, 3 and so on. */
  waypoints: number[]
  walls: Pair[]
}

export const hasPair = (pairs: readonly Pair[], one: number, other: number): boolean =>
  pairs.some((pair) => pair.includes(one) && pair.includes(other))

/** The cells that are one step away, with no wall between. */
export const waysFrom = ({ size, walls }: PathPuzzle, cell: number): number[] =>
  neighboursOf(cell, size).filter((next) => !hasPair(walls, cell, next))

export const pathForm: PuzzleForm<PathPuzzle> = {
  sizes: [3, 8],
  read(fields, size) {
    const waypoints = readNumbers('waypoints', fields.waypoints, {
      size,
      max: size * size - 1,
      anyLength: true,
    })
    if (waypoints.length < 2) throw invalidPuzzle('waypoints', 'A path needs a first number and a last one.')
    const repeated = waypoints.find((cell, index) => waypoints.indexOf(cell) < index)
    if (repeated !== undefined)
      throw invalidPuzzle('waypoints', `The cell at ${placeName(repeated, size)} has two numbers.`)
    return { size, waypoints, walls: readPairs('walls', fields.walls, size) }
  },
  lists: ['walls'],
  fromText({ size, cells, pairs }) {
    const stray = cells.findIndex((cell) => !/^(\.|\d\d?)$/.test(cell))
    if (stray >= 0)
      throw invalidPuzzle('waypoints', `The cell at ${placeName(stray, size)} must be a number or a dot.`)
    const numbers = cells.map((cell) => Number(cell) || 0)
    const waypoints = range(Math.max(...numbers), 1).map((number) => {
      const count = numbers.filter((own) => own === number).length
      if (count === 1) return numbers.indexOf(number)
      throw invalidPuzzle(
        'waypoints',
        `The number ${number} is ${count > 1 ? 'there more than once' : 'missing'}.`,
      )
    })
    return { waypoints, walls: pairs?.walls }
  },
  format: ({ size, waypoints, walls }) =>
    writeGrid({
      size,
      cells: range(size * size).map((cell) => String(waypoints.indexOf(cell) + 1 || '.')),
      pairs: { walls },
    }),
}
