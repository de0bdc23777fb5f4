import type { SlidingPuzzle } from './board.js'

/** The way that a tile goes: up, down, left or right. */
export type Direction = 'U' | 'D' | 'L' | 'R'

/** Tiles in line with the gap, which slide together. */
export interface Run {
  direction: Direction
  /** Their cells, starting beside the gap. */
  cells: number[]
}

/** What slides when the tile in `cell` is pushed, if it shares a row or column with the gap. */
export function runFrom({ cols, tiles }: SlidingPuzzle, cell: number): Run | undefined {
  const gap = tiles.indexOf(0)
  const inRow = Math.floor(cell / cols) === Math.floor(gap / cols)
  if (cell === gap || (!inRow && cell % cols !== gap % cols)) return undefined
  const step = Math.sign(cell - gap) * (inRow ? 1 : cols)
  const cells = []
  for (let next = gap + step; next !== cell + step; next += step) cells.push(next)
  return { cells, direction: inRow ? (step > 0 ? 'L' : 'R') : step > 0 ? 'U' : 'D' }
}

/** The tile that would go in `direction`, `distance` cells from the gap; none where the board ends. */
export function tileGoing(puzzle: SlidingPuzzle, direction: Direction, distance = 1): number | undefined {
  const { rows, cols, tiles } = puzzle
  const gap = tiles.indexOf(0)
  const row = Math.floor(gap / cols) + (direction === 'U' ? distance : direction === 'D' ? -distance : 0)
  const col = (gap % cols) + (direction === 'L' ? distance : direction === 'R' ? -distance : 0)
  return row >= 0 && row < rows && col >= 0 && col < cols ? tiles[row * cols + col] : undefined
}
