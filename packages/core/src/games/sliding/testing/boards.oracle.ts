import type { SlidingPuzzle } from '../board.js'

// Slow and plain on purpose, and sharing no code with the solver that it checks.

export function solvedBoard(rows: number, cols: number): SlidingPuzzle {
  return { rows, cols, tiles: Array.from({ length: rows * cols }, (_, cell) => (cell + 1) % (rows * cols)) }
}

function stepsBetween(cols: number, a: number, b: number): number {
  const [across, down] = [(a % cols) - (b % cols), Math.trunc(a / cols) - Math.trunc(b / cols)]
  return Math.abs(across) + Math.abs(down)
}

export function movableTiles({ cols, tiles }: SlidingPuzzle): number[] {
  const gap = tiles.indexOf(0)
  return tiles.filter((_, cell) => stepsBetween(cols, cell, gap) === 1)
}

export function manhattanBound({ cols, tiles }: SlidingPuzzle): number {
  return tiles
    .filter(Boolean)
    .reduce((sum, tile) => sum + stepsBetween(cols, tiles.indexOf(tile), tile - 1), 0)
}

/** The board after the moves, or null if one of them is illegal. */
export function replay(puzzle: SlidingPuzzle, moves: readonly number[]): SlidingPuzzle | null {
  let board = puzzle
  for (const move of moves) {
    if (!movableTiles(board).includes(move)) return null
    board = slide(board, move)
  }
  return board
}

export function solves(puzzle: SlidingPuzzle, moves: readonly number[]): boolean {
  return replay(puzzle, moves)?.tiles.join() === solvedBoard(puzzle.rows, puzzle.cols).tiles.join()
}

function slide(puzzle: SlidingPuzzle, move: number): SlidingPuzzle {
  return { ...puzzle, tiles: puzzle.tiles.map((tile) => (tile === move ? 0 : tile === 0 ? move : tile)) }
}

/** The board that one move from the goal for each choice leads to. No move undoes the one before. */
export function walkFromGoal(rows: number, cols: number, choices: readonly number[]): SlidingPuzzle {
  let board = solvedBoard(rows, cols)
  let last = 0
  for (const choice of choices) {
    const options = movableTiles(board).filter((tile) => tile !== last)
    last = options[choice % options.length]
    board = slide(board, last)
  }
  return board
}

/** By breadth-first search, every board within `maxDepth` moves, listed under its shortest solution's length. */
export function boardsByDepth(rows: number, cols: number, maxDepth = Infinity): SlidingPuzzle[][] {
  const layers: SlidingPuzzle[][] = []
  let layer = [solvedBoard(rows, cols)]
  const seen = new Set([layer[0].tiles.join()])
  while (layer.length > 0 && layers.push(layer) <= maxDepth) {
    layer = layer
      .flatMap((board) => movableTiles(board).map((tile) => slide(board, tile)))
      .filter(({ tiles }) => seen.size < seen.add(tiles.join()).size)
  }
  return layers
}
