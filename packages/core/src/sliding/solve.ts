import { oneOf } from '../game/options.js'
import type { SlidingPuzzle } from './board.js'
import { checkSolvable } from './solvability.js'
import { afterMoves, transpose, transposeTile } from './solver/geometry.js'
import { manhattanHeuristic, patternHeuristic } from './solver/heuristic.js'
import { searchShortest } from './solver/ida-star.js'
import { placeTopRowTileByTile } from './solver/tile-by-tile.js'

/** `best` searches longer than `fast` for a shorter solution. */
export type SlidingEffort = 'fast' | 'best'

export interface SlidingSolution {
  /** The tiles to slide into the gap, one step each. */
  moves: number[]
  /** True only when it is proved that no solution is shorter. */
  optimal: boolean
}

/** Solves any solvable board, and throws `unsolvable` for the others. */
export function solveSliding(
  puzzle: SlidingPuzzle,
  options: { effort?: SlidingEffort } = {},
): SlidingSolution {
  const effort = oneOf<SlidingEffort>('effort', options.effort ?? 'fast', ['fast', 'best'])
  checkSolvable(puzzle)
  return solve(puzzle, effort === 'best' ? 1e8 : 1e7)
}

function solve(puzzle: SlidingPuzzle, steps: number): SlidingSolution {
  const { rows, cols, tiles } = puzzle
  if (cols > rows) {
    const turned = transpose(puzzle)
    const { moves, optimal } = solve(turned, steps)
    return { moves: moves.map((tile) => transposeTile(turned, tile)), optimal }
  }
  let { moves } = searchShortest(puzzle, manhattanHeuristic(puzzle), tiles.length <= 9 ? Infinity : 1e5)
  if (tiles.length <= 16) moves ??= searchShortest(puzzle, patternHeuristic(puzzle), steps).moves
  if (moves) return { moves, optimal: true }
  const first = placeTopRowTileByTile(puzzle)
  const below = afterMoves(puzzle, first).tiles.slice(cols)
  const rest = solve({ rows: rows - 1, cols, tiles: below.map((tile) => tile && tile - cols) }, steps)
  return { moves: [...first, ...rest.moves.map((tile) => tile + cols)], optimal: false }
}
