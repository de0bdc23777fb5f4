import type { Sudoku, SudokuSize } from '@puzzle-widgets/core'
import { boxShape, geometryOf, regionsOf } from '@puzzle-widgets/core/internal'

/** The classes that draw a puzzle's rules on each cell: heavy lines between regions, and shaded diagonals. */
export function ruleClasses(puzzle: Sudoku): string[] {
  const { size } = puzzle
  const regions = regionsOf(puzzle)
  return geometryOf(puzzle).unitsOf.map((units, cell) => {
    const bordersOn = (other: number) => regions?.[other] !== undefined && regions[other] !== regions[cell]
    return [
      'pw-cell',
      (cell + 1) % size > 0 && bordersOn(cell + 1) && 'pw-edge-right',
      bordersOn(cell + size) && 'pw-edge-bottom',
      units.some(({ unit }) => unit === 'diagonal') && 'pw-diagonal',
    ]
      .filter(Boolean)
      .join(' ')
  })
}

/** Each digit has a place of its own among a cell's notes, as a CSS `grid-area`. */
export function noteArea(size: SudokuSize, digit: number): string {
  const { width } = boxShape(size)
  return `${Math.ceil(digit / width)} / ${((digit - 1) % width) + 1}`
}
