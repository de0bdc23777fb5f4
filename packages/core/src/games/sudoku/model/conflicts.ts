import type { Conflict } from '../constraints/constraint.js'
import { violationsIn } from './check.js'
import { geometryOf } from './geometry.js'
import type { Sudoku } from './puzzle.js'

export type { Conflict }

/** The repeats in houses, and then the broken cages. */
export function conflictsIn(puzzle: Sudoku): Conflict[] {
  const conflicts: Conflict[] = []
  for (const { unit, index, cells } of geometryOf(puzzle).units) {
    for (let digit = 1; digit <= puzzle.size; digit++) {
      const holders = cells.filter((cell) => puzzle.cells[cell] === digit)
      if (holders.length > 1) conflicts.push({ unit, index, digit, cells: holders })
    }
  }
  return conflicts.concat(violationsIn(puzzle))
}
