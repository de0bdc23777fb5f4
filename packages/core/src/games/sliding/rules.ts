import { PuzzleError } from '../../game/errors.js'
import { quote } from '../../game/options.js'
import type { Rules } from '../../game/rules.js'
import { checkBoard, isGoal, type SlidingPuzzle } from './board.js'
import { runFrom, type Direction } from './moves.js'

export interface SlidingState extends SlidingPuzzle {
  /** Single-tile moves: sliding three tiles at once counts three. */
  readonly moves: number
  /** Whole-run moves: consecutive slides in one direction count once. */
  readonly runs: number
  /** The way that the last tile went. */
  readonly direction?: Direction
}

/** A move is the number of the tile to push. All tiles between it and the gap slide with it. */
export const slidingRules: Rules<SlidingPuzzle, SlidingState, number> = {
  start(puzzle) {
    checkBoard(puzzle)
    return { rows: puzzle.rows, cols: puzzle.cols, tiles: puzzle.tiles, moves: 0, runs: 0 }
  },

  apply(state, tile) {
    const cell = state.tiles.indexOf(tile)
    if (cell < 0) throw new PuzzleError('invalid-move', `The board has no tile ${quote(tile)}.`)
    const run = runFrom(state, cell)
    if (!run) return state
    const tiles = [...state.tiles]
    let gap = tiles.indexOf(0)
    for (const next of run.cells) {
      tiles[gap] = tiles[next]
      gap = next
    }
    tiles[gap] = 0
    const { direction } = run
    const runs = state.runs + (direction === state.direction ? 0 : 1)
    return { ...state, tiles, moves: state.moves + run.cells.length, runs, direction }
  },

  isSolved: isGoal,
}

function distanceFromHome({ cols, tiles }: SlidingPuzzle): number {
  const steps = (from: number, to: number) =>
    Math.abs((from % cols) - (to % cols)) + Math.abs(Math.floor(from / cols) - Math.floor(to / cols))
  return tiles.reduce((sum, tile, cell) => (tile ? sum + steps(cell, tile - 1) : sum), 0)
}

/** How much of the tiles' distance from home has been covered since the start, from 0 to 1. */
export function slidingCompletion(start: SlidingPuzzle, board: SlidingPuzzle): number {
  return Math.max(0, 1 - distanceFromHome(board) / distanceFromHome(start))
}
