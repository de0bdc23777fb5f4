import { PuzzleError, type PuzzleErrorDetails } from '../../../game/errors.js'

const MAX_NAMED = 12

/** As in "r1c2, r1c3". */
export function nameCells(cells: readonly number[], size: number): string {
  const names = cells
    .slice(0, MAX_NAMED)
    .map((cell) => `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`)
  return names.join(', ') + (cells.length > MAX_NAMED ? ', …' : '')
}

export const malformed = (message: string, details: PuzzleErrorDetails): PuzzleError =>
  new PuzzleError('invalid-puzzle', message, details)
