import { range } from '../../src/game/range.js'
import type { SlidingPuzzle } from '../../src/games/sliding/board.js'
import {
  cellDistance,
  listNeighbours,
  manhattanDistance,
  NEIGHBOUR_SLOTS,
} from '../../src/games/sliding/solver/geometry.js'

/*
 * The yardstick: IDA* on a 4×4 with Manhattan distance and linear conflict, both updated move by move.
 * Lines 0 to 3 are the rows and 4 to 7 the columns. A line's code has a base-5 digit for each cell: 0 for a
 * tile that belongs elsewhere, or else 1 more than its home place in the line. A table gives each code's cost.
 */

const SIDE = 4
const CELLS = 16
const BASE = 5

/** Two moves for each tile that must leave the line so that the others are in order. */
function conflictCost(code: number): number {
  const homes = range(SIDE)
    .map((place) => Math.floor(code / BASE ** place) % BASE)
    .filter(Boolean)
  const risingRuns: number[] = []
  for (const home of homes)
    risingRuns.push(1 + Math.max(0, ...risingRuns.filter((_, at) => homes[at] < home)))
  return 2 * (homes.length - Math.max(0, ...risingRuns))
}

export function solvePlainly(puzzle: SlidingPuzzle): number[] {
  const byTileAndCell = (valueOf: (home: number, cell: number) => number) =>
    new Int16Array(CELLS * CELLS).map((_, at) => (at < CELLS ? 0 : valueOf((at >> 4) - 1, at & 15)))
  const distances = byTileAndCell((home, cell) => cellDistance(SIDE, home, cell))
  const rowDigits = byTileAndCell((home, cell) =>
    home >> 2 === cell >> 2 ? ((home & 3) + 1) * BASE ** (cell & 3) : 0,
  )
  const colDigits = byTileAndCell((home, cell) =>
    (home & 3) === (cell & 3) ? ((home >> 2) + 1) * BASE ** (cell >> 2) : 0,
  )
  const conflicts = Uint8Array.from(range(BASE ** SIDE), conflictCost)
  const neighbours = listNeighbours(puzzle)
  const tiles = Uint8Array.from(puzzle.tiles)
  const codes = new Int16Array(2 * SIDE)
  tiles.forEach((tile, cell) => {
    codes[cell >> 2] += rowDigits[tile * CELLS + cell]
    codes[SIDE + (cell & 3)] += colDigits[tile * CELLS + cell]
  })
  const moves: number[] = []

  function descend(gap: number, previous: number, estimate: number, depth: number): boolean {
    if (estimate === 0) return true
    for (let slot = gap * NEIGHBOUR_SLOTS, from; (from = neighbours[slot]) >= 0; slot++) {
      if (from === previous) continue
      const tile = tiles[from]
      const before = tile * CELLS + from
      const after = tile * CELLS + gap
      const row = (tile - 1) >> 2
      const col = SIDE + ((tile - 1) & 3)
      const rowCode = codes[row]
      const colCode = codes[col]
      const nextRowCode = rowCode + rowDigits[after] - rowDigits[before]
      const nextColCode = colCode + colDigits[after] - colDigits[before]
      const conflictChange =
        conflicts[nextRowCode] - conflicts[rowCode] + conflicts[nextColCode] - conflicts[colCode]
      const next = estimate + distances[after] - distances[before] + conflictChange
      if (next >= depth) continue
      tiles[gap] = tile
      codes[row] = nextRowCode
      codes[col] = nextColCode
      if (descend(from, gap, next, depth - 1)) return moves.unshift(tile) > 0
      tiles[from] = tile
      codes[row] = rowCode
      codes[col] = colCode
    }
    return false
  }

  const estimate = codes.reduce((sum, code) => sum + conflicts[code], manhattanDistance(puzzle))
  let depth = estimate
  while (!descend(puzzle.tiles.indexOf(0), -1, estimate, depth)) depth += 2
  return moves
}
