// Every rule of Balance is about one row or one column.

import { linesOf, range } from '../../kit.js'
import type { BalancePuzzle } from './puzzle.js'

type Sign = 'same' | 'differ' | undefined

export interface Line {
  kind: 'row' | 'column'
  index: number
  cells: number[]
  /** The sign after each cell. */
  signs: Sign[]
}

export function linesIn(puzzle: BalancePuzzle): Line[] {
  const { size } = puzzle
  const lines = linesOf(size).map((cells, at): Line => ({
    kind: at < size ? 'row' : 'column',
    index: at % size,
    cells,
    signs: [],
  }))
  for (const sign of ['same', 'differ'] as const)
    for (const [one, other] of puzzle[sign]) {
      const [row, column] = [Math.floor(one / size), one % size]
      if (other === one + 1) lines[row].signs[column] = sign
      else lines[size + column].signs[row] = sign
    }
  return lines
}

export interface Fault {
  rule: 'three' | 'count' | 'same' | 'differ'
  /** The cells that break it, and the symbol of the first. */
  cells: number[]
  value: number
}

/** The rules that a line breaks as it stands. */
export function faultsIn({ cells, signs }: Line, values: readonly number[]): Fault[] {
  const faults: Fault[] = []
  cells.forEach((cell, at) => {
    const [value, next, sign] = [values[cell], values[cells[at + 1]], signs[at]]
    if (!value || !next) return
    if (value === next && next === values[cells[at + 2]])
      faults.push({ rule: 'three', cells: cells.slice(at, at + 3), value })
    if (sign && (value === next) !== (sign === 'same'))
      faults.push({ rule: sign, cells: cells.slice(at, at + 2), value })
  })
  for (const value of [1, 2]) {
    const alike = cells.filter((cell) => values[cell] === value)
    if (alike.length > cells.length / 2) faults.push({ rule: 'count', cells: alike, value })
  }
  return faults
}

const knownPatterns: number[][][] = []

/** Every full line that is half and half, with no three alike. There are 34 of eight cells. */
function patternsOf(size: number): number[][] {
  const plain: Line = { kind: 'row', index: 0, cells: range(size), signs: [] }
  return (knownPatterns[size] ??= range(2 ** size)
    .map((bits) => plain.cells.map((at) => 1 + ((bits >> at) & 1)))
    .filter((pattern) => faultsIn(plain, pattern).length === 0))
}

/** The ways to finish a line, without a look at any other. */
export const completionsOf = ({ cells, signs }: Line, values: readonly number[]): number[][] =>
  patternsOf(cells.length).filter((pattern) =>
    pattern.every(
      (value, at) =>
        (values[cells[at]] || value) === value &&
        (!signs[at] || (value === pattern[at + 1]) === (signs[at] === 'same')),
    ),
  )
