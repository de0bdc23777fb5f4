import type { SlidingPuzzle } from '../board.js'
import { searchBeam } from './beam.js'
import { afterMoves, manhattanDistance, transpose, transposeTile } from './geometry.js'
import { manhattanHeuristic, patternHeuristic } from './heuristic.js'
import { searchShortest, type ShortestSearch } from './ida-star.js'
import { MAX_PATTERN_CELLS } from './pattern-table.js'
import { placeTopRowTileByTile } from './tile-by-tile.js'

export interface Budget {
  /** Boards that IDA* may expand with pattern databases. */
  exactSteps: number
  /** The width of a beam that solves a whole board. */
  boardWidth: number
  /** The width of a beam that places one row. */
  rowWidth: number
}

interface Plan {
  moves: number[]
  /** No solution is shorter than this. */
  lowerBound: number
}

/** Up to here the search always runs to its end, and is quick without tables. */
const ALWAYS_EXACT_CELLS = 9

/** Steps of search by Manhattan distance alone, which settles the end of most games at once. */
const STEPS_BEFORE_TABLES = 20_000
const STEPS_WITHOUT_TABLES = 200_000

/** Up to here one beam over the whole board beats going row by row. Beyond, it mostly gets stuck. */
const WHOLE_BOARD_CELLS = 42

/** On a larger board it is still worth a try when tiles are, on average, no farther than this from home. */
const LIGHT_MIX = 2

/** A shortest solution if the budget allows, or else a good one. The board must be solvable. */
export function planSolution(puzzle: SlidingPuzzle, budget: Budget): Plan {
  const plan = planInStages(puzzle, budget)
  const cellCount = puzzle.tiles.length
  const isLightlyMixed = cellCount > WHOLE_BOARD_CELLS && manhattanDistance(puzzle) <= LIGHT_MIX * cellCount
  if (!isLightlyMixed || plan.moves.length === plan.lowerBound) return plan
  return { ...plan, moves: shorter(plan.moves, searchBeam(puzzle, 'board', budget.boardWidth)) }
}

function planInStages(puzzle: SlidingPuzzle, budget: Budget): Plan {
  // Upright, the top row is the shorter edge, and a shape shares its tables with its transpose.
  if (puzzle.cols > puzzle.rows) {
    const upright = transpose(puzzle)
    const { moves, lowerBound } = planInStages(upright, budget)
    return { moves: moves.map((tile) => transposeTile(upright, tile)), lowerBound }
  }
  const { moves, lowerBound } = searchExactly(puzzle, budget)
  return { moves: moves ?? withoutReversals(approximate(puzzle, budget)), lowerBound }
}

function searchExactly(puzzle: SlidingPuzzle, budget: Budget): ShortestSearch {
  const cellCount = puzzle.tiles.length
  const searchPlainly = (steps: number) => searchShortest(puzzle, manhattanHeuristic(puzzle), steps)
  if (cellCount <= ALWAYS_EXACT_CELLS) return searchPlainly(Infinity)
  if (cellCount > MAX_PATTERN_CELLS) return searchPlainly(STEPS_WITHOUT_TABLES)
  const plain = searchPlainly(STEPS_BEFORE_TABLES)
  return plain.moves ? plain : searchShortest(puzzle, patternHeuristic(puzzle), budget.exactSteps)
}

function approximate(puzzle: SlidingPuzzle, budget: Budget): number[] {
  const isSmall = puzzle.tiles.length <= WHOLE_BOARD_CELLS
  const direct = isSmall ? searchBeam(puzzle, 'board', budget.boardWidth) : null
  const { top, left } = countSolvedLines(puzzle)
  // Leaving solved lines alone may allow an exact answer, but breaking into them is sometimes shorter.
  if (top + left > 0) return shorter(solveCorner(puzzle, top, left, budget), direct)
  return direct ?? peelTopRow(puzzle, budget)
}

export function shorter(moves: number[], rival: number[] | null): number[] {
  return rival && rival.length < moves.length ? rival : moves
}

function peelTopRow(puzzle: SlidingPuzzle, budget: Budget): number[] {
  const moves = searchBeam(puzzle, 'top-row', budget.rowWidth) ?? placeTopRowTileByTile(puzzle)
  return [...moves, ...solveCorner(afterMoves(puzzle, moves), 1, 0, budget)]
}

/** Solves what lies below `top` solved rows and right of `left` solved columns, as a board of its own. */
function solveCorner(
  { rows, cols, tiles }: SlidingPuzzle,
  top: number,
  left: number,
  budget: Budget,
): number[] {
  const cells = [...tiles.keys()].filter((cell) => cell >= top * cols && cell % cols >= left)
  const renumbered = cells.map((cell) => tiles[cell] && cells.indexOf(tiles[cell] - 1) + 1)
  const { moves } = planInStages({ rows: rows - top, cols: cols - left, tiles: renumbered }, budget)
  return moves.map((tile) => cells[tile - 1] + 1)
}

/** Counts from the top and the left, but spares the last two lines, which the gap needs to go round in. */
function countSolvedLines({ rows, cols, tiles }: SlidingPuzzle): { top: number; left: number } {
  const unsolved = [...tiles.keys()].filter((cell) => tiles[cell] !== cell + 1)
  return {
    top: Math.min(rows - 2, ...unsolved.map((cell) => Math.floor(cell / cols))),
    left: Math.min(cols - 2, ...unsolved.map((cell) => cell % cols)),
  }
}

/** Where two stages meet, the second may begin by undoing the end of the first. */
function withoutReversals(moves: number[]): number[] {
  const kept: number[] = []
  for (const tile of moves) {
    if (kept.at(-1) === tile) kept.pop()
    else kept.push(tile)
  }
  return kept
}
