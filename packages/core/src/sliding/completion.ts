import type { SlidingPuzzle } from './board.js'

function distanceFromHome({ cols, tiles }: SlidingPuzzle): number {
  const steps = (from: number, to: number) =>
    Math.abs((from % cols) - (to % cols)) + Math.abs(Math.floor(from / cols) - Math.floor(to / cols))
  return tiles.reduce((sum, tile, cell) => (tile ? sum + steps(cell, tile - 1) : sum), 0)
}

/** How much of the tiles' distance from home has been covered since the start, from 0 to 1. */
export function slidingCompletion(start: SlidingPuzzle, board: SlidingPuzzle): number {
  return Math.max(0, 1 - distanceFromHome(board) / distanceFromHome(start))
}
