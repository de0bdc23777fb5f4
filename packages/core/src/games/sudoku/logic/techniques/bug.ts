import { countBits, digitBit, digitsIn } from '../../model/digits.js'
import { candidatesIn, placesOf, type CandidateGrid } from '../candidates/grid.js'
import { cellsWithCount } from '../candidates/sight.js'
import type { Report, TechniqueDescriptor } from './technique.js'

/** Whether, but for one candidate, every unit has exactly two places for each digit that it lacks. */
function isGraveWithout(grid: CandidateGrid, cell: number, extra: number): boolean {
  return grid.missing.every((missing, unit) =>
    digitsIn(missing).every((digit) => {
      const holdsExtra = digit === extra && grid.layout.unitIds[cell].includes(unit)
      return countBits(placesOf(grid, unit, digit)) === (holdsExtra ? 3 : 2)
    }),
  )
}

/**
 * Bivalue universal grave, plus one. With two candidates in every cell and two places for every digit, the
 * candidates that a solution leaves over are a second one. So the one candidate that prevents this is true.
 */
function findBug(grid: CandidateGrid, report: Report): boolean {
  if (!grid.unique) return false
  const pairCells = cellsWithCount(grid, 2)
  if (pairCells.length !== grid.blanks - 1) return false
  return cellsWithCount(grid, 3).some((cell) =>
    digitsIn(grid.candidates[cell]).some(
      (digit) =>
        isGraveWithout(grid, cell, digit) &&
        report({
          eliminations: candidatesIn(grid, [cell], ~digitBit(digit)),
          sketch: () => ({
            digits: [digit],
            cells: [cell],
            secondaryCells: pairCells,
            candidates: [{ cell, digit }],
          }),
        }),
    ),
  )
}

export const BUG: TechniqueDescriptor<'bug'> = {
  name: 'bug',
  rungs: [{ rating: 5.6, find: findBug }],
  needsOneSolution: true,
  practice: { sizes: { classic: [6, 9], latin: [6, 9, 12], diagonal: [9] } },
}
