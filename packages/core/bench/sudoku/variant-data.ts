import type { Cage } from '../../src/games/sudoku/constraints/constraint.js'
import type { Sudoku } from '../../src/games/sudoku/model/puzzle.js'
import { readLines } from './data.js'

interface Line {
  source: string
  set?: string
  cells: string
  solution: string
  cages?: Cage[]
  /** From 1. */
  regions?: string
}

export interface VariantCase {
  puzzle: Sudoku
  solution: string
}

/** The 9×9 killers or jigsaws of a file with one to a line, by their set: such as `solo killer`, or `TAREK_ALL killer`. */
export function readVariantSets(file: string): Map<string, VariantCase[]> {
  const sets = new Map<string, VariantCase[]>()
  for (const text of readLines(file)) {
    const { source, set = source, cells, solution, cages, regions }: Line = JSON.parse(text)
    const puzzle: Sudoku = {
      size: 9,
      variant: cages ? 'killer' : 'jigsaw',
      cells: [...cells].map((symbol) => Number(symbol) || 0),
      cages,
      regions: regions === undefined ? undefined : [...regions].map((symbol) => Number(symbol) - 1),
    }
    const name = `${set} ${puzzle.variant}`
    sets.set(name, [...(sets.get(name) ?? []), { puzzle, solution }])
  }
  return sets
}
