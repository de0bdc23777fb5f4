import type { SlidingPuzzle } from '../board.js'

export type Shape = Pick<SlidingPuzzle, 'rows' | 'cols'>

/** Room for a cell's four neighbours and the -1 that ends them. */
export const NEIGHBOUR_SLOTS = 5

/** The neighbours of `cell` start at `cell * NEIGHBOUR_SLOTS`. */
export function listNeighbours({ rows, cols }: Shape): Int8Array {
  const neighbours = new Int8Array(rows * cols * NEIGHBOUR_SLOTS).fill(-1)
  for (let cell = 0; cell < rows * cols; cell++) {
    let slot = cell * NEIGHBOUR_SLOTS
    if (cell >= cols) neighbours[slot++] = cell - cols
    if (cell % cols > 0) neighbours[slot++] = cell - 1
    if (cell % cols < cols - 1) neighbours[slot++] = cell + 1
    if (cell < (rows - 1) * cols) neighbours[slot] = cell + cols
  }
  return neighbours
}

export function cellDistance(cols: number, a: number, b: number): number {
  return Math.abs(Math.floor(a / cols) - Math.floor(b / cols)) + Math.abs((a % cols) - (b % cols))
}

/** A lower bound on any solution, since a move takes one tile one cell. */
export function manhattanDistance({ cols, tiles }: SlidingPuzzle): number {
  return tiles.reduce((sum, tile, cell) => (tile ? sum + cellDistance(cols, cell, tile - 1) : sum), 0)
}

/** Where a cell lands when rows become columns. */
export function transposeCell({ rows, cols }: Shape, cell: number): number {
  return (cell % cols) * rows + Math.floor(cell / cols)
}

export function transposeTile(shape: Shape, tile: number): number {
  return tile === 0 ? 0 : transposeCell(shape, tile - 1) + 1
}

/** The same problem with rows for columns. Tiles are renumbered, so that the goal stays the goal. */
export function transpose(puzzle: SlidingPuzzle): SlidingPuzzle {
  const shape = { rows: puzzle.cols, cols: puzzle.rows }
  const tiles = puzzle.tiles.map((_, cell) => transposeTile(puzzle, puzzle.tiles[transposeCell(shape, cell)]))
  return { ...shape, tiles }
}

/** Plays moves that are known to be legal. */
export function afterMoves(puzzle: SlidingPuzzle, moves: readonly number[]): SlidingPuzzle {
  const tiles = [...puzzle.tiles]
  for (const tile of moves) {
    const from = tiles.indexOf(tile)
    tiles[tiles.indexOf(0)] = tile
    tiles[from] = 0
  }
  return { ...puzzle, tiles }
}
