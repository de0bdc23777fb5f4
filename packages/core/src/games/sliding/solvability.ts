import { PuzzleError } from '../../game/errors.js'
import { checkBoard, isGoal, type SlidingPuzzle } from './board.js'

/** The pairs of tiles in which the larger comes first in reading order. The gap is no tile. */
export function countInversions(puzzle: SlidingPuzzle): number {
  checkBoard(puzzle)
  const { tiles } = puzzle
  let inversions = 0
  for (let first = 0; first < tiles.length; first++) {
    for (let second = first + 1; second < tiles.length; second++) {
      if (tiles[second] !== 0 && tiles[second] < tiles[first]) inversions++
    }
  }
  return inversions
}

export function rowsBelowGap({ rows, cols, tiles }: SlidingPuzzle): number {
  return rows - 1 - Math.floor(tiles.indexOf(0) / cols)
}

/** A vertical move takes a tile past `cols - 1` others, so no move changes the parity of this sum. */
export function isSolvable(puzzle: SlidingPuzzle): boolean {
  return (countInversions(puzzle) + (puzzle.cols - 1) * rowsBelowGap(puzzle)) % 2 === 0
}

export function checkSolvable(puzzle: SlidingPuzzle): void {
  if (isSolvable(puzzle)) return
  const inversions = countInversions(puzzle)
  const message = `The board cannot be solved: its inversion count is ${inversions}. Swap any two tiles.`
  throw new PuzzleError('unsolvable', message, { inversions })
}

/** Exchanging two tiles turns an unsolvable board into a solvable one, and the other way round. */
function swapTiles(puzzle: SlidingPuzzle, a: number, b: number): SlidingPuzzle {
  return { ...puzzle, tiles: puzzle.tiles.map((tile) => (tile === a ? b : tile === b ? a : tile)) }
}

/** Pairs each unsolvable board with exactly one solvable board. */
export function swapLastTiles(puzzle: SlidingPuzzle): SlidingPuzzle {
  const [a, b] = puzzle.tiles.filter(Boolean).slice(-2)
  return swapTiles(puzzle, a, b)
}

/** Two tiles whose swap makes an unsolvable board one to play. The last two might solve it, and leave nothing. */
export function mendBySwap(puzzle: SlidingPuzzle): { a: number; b: number; mended: SlidingPuzzle } {
  const tiles = puzzle.tiles.filter(Boolean)
  const [a, b] = isGoal(swapLastTiles(puzzle)) ? tiles : tiles.slice(-2)
  return { a, b, mended: swapTiles(puzzle, a, b) }
}
