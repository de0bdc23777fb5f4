import { columnOf, PuzzleError, range, rowOf } from '../../kit.js'
import { follow, suppose } from './consequences.js'
import {
  copyOf,
  firstOf,
  isSolved,
  OFF,
  ON,
  OPEN,
  secondOf,
  startPosition,
  type Position,
} from './position.js'
import type { PathPuzzle } from './puzzle.js'

/** A fraction of a second. A puzzle that a person can solve takes a few dozen. */
const MOST_GUESSES = 20_000

const across = ({ size }: Position, edge: number, cell: number) => firstOf(edge) + secondOf(edge, size) - cell

/** Each step changes colour on a chessboard, which decides the colours that the two ends can have. */
function hasRightColours({ size, waypoints }: PathPuzzle): boolean {
  const [first, last] = [waypoints[0], waypoints[waypoints.length - 1]].map(
    (cell) => (rowOf(cell, size) + columnOf(cell, size)) % 2,
  )
  return size % 2 === 0 ? first !== last : first + last === 0
}

/** The cells that can be reached from one, in the order of their distance. The walk stops at any cell of `ends`. */
function reachFrom(position: Position, start: number, ends: number[] = []): Set<number> {
  const reached = new Set([start])
  for (const cell of reached)
    if (cell === start || !ends.includes(cell))
      for (const edge of position.edgesAt[cell])
        if (position.edges[edge] !== OFF) reached.add(across(position, edge, cell))
  return reached
}

/** Every cell is in reach, and each number reaches the next without passing another. */
const isPassable = (position: Position, waypoints: number[]) =>
  reachFrom(position, 0).size === position.size ** 2 &&
  waypoints.slice(1).every((cell, before) => reachFrom(position, waypoints[before], waypoints).has(cell))

/** Goes on from the end of the first strand, to the cell with the fewest ways first. */
function nextEdge(position: Position, start: number): number {
  const end = position.otherEnd[start]
  const waysAt = (edge: number) => position.open[across(position, edge, end)]
  return position.edgesAt[end]
    .filter((edge) => position.edges[edge] === OPEN)
    .reduce((best, edge) => (waysAt(edge) < waysAt(best) ? edge : best))
}

export function findPaths(puzzle: PathPuzzle): number[][] {
  const { size, waypoints } = puzzle
  const solutions: number[][] = []
  let guesses = 0

  function search(position: Position): void {
    if (isSolved(position)) {
      const solved = { ...position, edges: position.edges.map((value) => (value === ON ? ON : OFF)) }
      return void solutions.push([...reachFrom(solved, waypoints[0])])
    }
    if (!isPassable(position, waypoints)) return
    if (++guesses > MOST_GUESSES)
      throw new PuzzleError('search-limit', 'The puzzle has too few numbers and walls to be worked out.')
    const edge = nextEdge(position, waypoints[0])
    for (const value of [ON, OFF]) {
      const next = copyOf(position)
      if (solutions.length < 2 && !suppose(next, edge, value)) search(next)
    }
  }

  const start = startPosition(puzzle)
  const isStuck = start.lacking.some((lacking, cell) => start.open[cell] < lacking)
  if (hasRightColours(puzzle) && !isStuck && !follow(start, range(size * size))) search(start)
  return solutions
}
