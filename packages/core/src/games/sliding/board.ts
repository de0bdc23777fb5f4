import { PuzzleError } from '../../game/errors.js'
import { isIntegerIn, quote } from '../../game/options.js'
import { range } from '../../game/range.js'
import { checkSide } from './settings.js'

export interface SlidingPuzzle {
  rows: number
  cols: number
  /** Row by row; 0 is the gap, which comes last in the goal. */
  tiles: readonly number[]
}

export function goalTiles(rows: number, cols: number): number[] {
  return [...range(rows * cols - 1, 1), 0]
}

export function isGoal({ tiles }: SlidingPuzzle): boolean {
  return tiles.every((tile, cell) => tile === (cell + 1) % tiles.length)
}

/** Throws, naming them, when tiles are missing, repeated or out of range. */
export function checkTiles(tiles: readonly number[], cellCount: number): void {
  const faults = {
    missing: range(cellCount).filter((tile) => !tiles.includes(tile)),
    repeated: range(cellCount).filter((tile) => tiles.indexOf(tile) !== tiles.lastIndexOf(tile)),
    outOfRange: tiles.filter((tile) => !isIntegerIn(tile, 0, cellCount - 1)),
  }
  const named = Object.entries(faults)
    .filter(([, list]) => list.length > 0)
    .map(([fault, list]) => `${fault.replace('OfR', ' of r')}: ${list.map(quote).join(', ')}`)
  if (named.length === 0) return
  const message = `The board needs each of 0 to ${cellCount - 1} once (${named.join('; ')}).`
  throw new PuzzleError('invalid-tiles', message, faults)
}

/** Throws unless the board is well formed. It may still be unsolvable. */
export function checkBoard(puzzle: SlidingPuzzle): void {
  if (!Array.isArray(puzzle?.tiles)) {
    throw new PuzzleError('invalid-puzzle', `A board is { rows, cols, tiles }, not ${quote(puzzle)}.`)
  }
  const cellCount = checkSide('rows', puzzle.rows) * checkSide('cols', puzzle.cols)
  const count = puzzle.tiles.length
  if (count !== cellCount) {
    const message = `Found ${count} tiles, but the board has ${cellCount} cells.`
    throw new PuzzleError('wrong-cell-count', message, { count, expected: String(cellCount) })
  }
  checkTiles(puzzle.tiles, cellCount)
}
