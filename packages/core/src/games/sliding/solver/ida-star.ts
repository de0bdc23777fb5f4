import type { SlidingPuzzle } from '../board.js'
import { listNeighbours, NEIGHBOUR_SLOTS, transposeCell, transposeTile } from './geometry.js'
import type { Heuristic } from './heuristic.js'

export interface ShortestSearch {
  /** A shortest solution, or null if the steps ran out. */
  moves: number[] | null
  /** No solution is shorter than this. */
  lowerBound: number
}

/*
 * Iterative-deepening A*. A square board and its mirror image in the main diagonal need equally many
 * moves, so both are looked up and either may cut a branch. Any other board serves as its own mirror.
 * `entries` and `mirrorEntries` hold each group's current index into the table; a move changes one of each.
 */
export function searchShortest(
  puzzle: SlidingPuzzle,
  heuristic: Heuristic,
  maxSteps: number,
): ShortestSearch {
  const { table, offsets, groupOf, strideOf } = heuristic
  const neighbours = listNeighbours(puzzle)
  const tiles = Uint8Array.from(puzzle.tiles)
  const isSquare = puzzle.rows === puzzle.cols
  const mirrorCell = tiles.map((_, cell) => (isSquare ? transposeCell(puzzle, cell) : cell))
  const mirrorTile = tiles.map((_, tile) => (isSquare ? transposeTile(puzzle, tile) : tile))
  const entries = Int32Array.from(offsets)
  const mirrorEntries = Int32Array.from(offsets)
  tiles.forEach((tile, cell) => {
    entries[groupOf[tile]] += cell * strideOf[tile]
    mirrorEntries[groupOf[mirrorTile[tile]]] += mirrorCell[cell] * strideOf[mirrorTile[tile]]
  })
  const moves: number[] = []
  let steps = 0

  function descend(gap: number, previous: number, estimate: number, mirrorEstimate: number, depth: number) {
    if (estimate === 0) return true
    if (++steps > maxSteps) return false
    for (let slot = gap * NEIGHBOUR_SLOTS, from; (from = neighbours[slot]) >= 0; slot++) {
      if (from === previous) continue
      const tile = tiles[from]
      const group = groupOf[tile]
      const entry = entries[group]
      const moved = entry + (gap - from) * strideOf[tile]
      const next = estimate + table[moved] - table[entry]
      if (next >= depth) continue
      const twin = mirrorTile[tile]
      const twinGroup = groupOf[twin]
      const twinEntry = mirrorEntries[twinGroup]
      const twinMoved = twinEntry + (mirrorCell[gap] - mirrorCell[from]) * strideOf[twin]
      const mirrorNext = mirrorEstimate + table[twinMoved] - table[twinEntry]
      if (mirrorNext >= depth) continue
      tiles[gap] = tile
      entries[group] = moved
      mirrorEntries[twinGroup] = twinMoved
      if (descend(from, gap, next, mirrorNext, depth - 1)) {
        moves.unshift(tile)
        return true
      }
      tiles[from] = tile
      entries[group] = entry
      mirrorEntries[twinGroup] = twinEntry
    }
    return false
  }

  const [estimate, mirrorEstimate] = [entries, mirrorEntries].map((indexes) =>
    indexes.reduce((sum, index) => sum + table[index], 0),
  )
  // Every solution has the parity of the estimate, so every other depth can be skipped.
  for (let depth = Math.max(estimate, mirrorEstimate); ; depth += 2) {
    if (descend(puzzle.tiles.indexOf(0), -1, estimate, mirrorEstimate, depth))
      return { moves, lowerBound: depth }
    if (steps > maxSteps) return { moves: null, lowerBound: depth }
  }
}
