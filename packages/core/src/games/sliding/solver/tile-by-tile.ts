import { range } from '../../../game/range.js'
import type { SlidingPuzzle } from '../board.js'
import { afterMoves, listNeighbours, NEIGHBOUR_SLOTS } from './geometry.js'

/**
 * Places the top row as a person would: one tile at a time, and the last two together, since the corner
 * cannot be filled once its neighbour is fixed. It is wasteful, but cannot fail on three rows or more.
 */
export function placeTopRowTileByTile(puzzle: SlidingPuzzle): number[] {
  const { cols } = puzzle
  const groups = [...range(cols - 2, 1).map((tile) => [tile]), [cols - 1, cols]]
  const moves: number[] = []
  for (const group of groups) moves.push(...bringHome(afterMoves(puzzle, moves), group))
  return moves
}

/** Breadth-first search over the cells of the gap and the group, leaving all lower tiles where they are. */
function bringHome(puzzle: SlidingPuzzle, group: number[]): number[] {
  const cellCount = puzzle.tiles.length
  const firstFreeCell = group[0] - 1
  const neighbours = listNeighbours(puzzle)
  const placeValues = range(group.length + 1).map((place) => cellCount ** place)
  const encode = (cells: number[]) =>
    cells.reduce((state, cell, place) => state + cell * placeValues[place], 0)
  const decode = (state: number) => placeValues.map((value) => Math.floor(state / value) % cellCount)

  const start = encode([0, ...group].map((tile) => puzzle.tiles.indexOf(tile)))
  const parents = new Int32Array(cellCount ** (group.length + 1)).fill(-1)
  parents[start] = start
  const queue = [start]
  for (let state of queue) {
    const [gap, ...cells] = decode(state)
    if (cells.every((cell, place) => cell === group[place] - 1)) {
      const gapPath: number[] = []
      for (; state !== start; state = parents[state]) gapPath.unshift(state % cellCount)
      return tilesAlong(puzzle, gapPath)
    }
    for (let slot = gap * NEIGHBOUR_SLOTS; neighbours[slot] >= 0; slot++) {
      const from = neighbours[slot]
      const next = encode([from, ...cells.map((cell) => (cell === from ? gap : cell))])
      if (from < firstFreeCell || parents[next] >= 0) continue
      parents[next] = state
      queue.push(next)
    }
  }
  throw new Error('Placing a row takes at least two rows below it.')
}

function tilesAlong(puzzle: SlidingPuzzle, gapPath: number[]): number[] {
  let board = puzzle
  return gapPath.map((cell) => {
    const tile = board.tiles[cell]
    board = afterMoves(board, [tile])
    return tile
  })
}
