import { invalidOption, isIntegerIn } from '../../../../game/options.js'
import type { Candidate, Sudoku } from '../../model/puzzle.js'
import { createGrid, eliminate, type CandidateGrid } from './grid.js'

/** Checks a caller's list of struck candidates, and keeps those that are in empty cells. */
export function toEliminated({ size, cells }: Sudoku, eliminated: readonly Candidate[] = []): Candidate[] {
  const expected = `a list of { cell: 0–${cells.length - 1}, digit: 1–${size} }`
  if (!Array.isArray(eliminated)) throw invalidOption('eliminated', eliminated, expected)
  const struck = new Map<number, Candidate>()
  for (const candidate of eliminated as readonly (Partial<Candidate> | null)[]) {
    const { cell, digit } = candidate ?? {}
    if (!isIntegerIn(cell, 0, cells.length - 1) || !isIntegerIn(digit, 1, size)) {
      throw invalidOption('eliminated', candidate, expected)
    }
    if (cells[cell] === 0) struck.set(cell * size + digit, { cell, digit })
  }
  return [...struck.values()]
}

export function createGridWithout(
  position: Sudoku,
  struck: readonly Candidate[],
  unique: boolean,
): CandidateGrid {
  const grid = createGrid(position, unique)
  for (const { cell, digit } of struck) eliminate(grid, cell, digit)
  return grid
}
