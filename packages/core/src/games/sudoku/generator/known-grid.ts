// Quick proofs about a puzzle of up to 6×6 whose clues come from a grid that is known. A set of cells is a
// number with a bit for each.

import type { Layout } from '../logic/candidates/layout.js'
import { allDigits, digitBit } from '../model/digits.js'

const WORD = 2 ** 32

export const cellBit = (cell: number): number => 2 ** cell

/** Bitwise operators see 32 bits, so it takes two halves. */
export const contains = (set: number, part: number): boolean =>
  (part & ~set) === 0 && ((part / WORD) & ~(set / WORD)) === 0

/** Whether naked singles fill in every blank, so that a solver would never guess. */
export function fallsToSingles(layout: Layout, grid: readonly number[], cells: readonly number[]): boolean {
  const { size, units, unitIds } = layout
  const used = new Array<number>(units.length).fill(0)
  const blanks: number[] = []
  for (let cell = 0; cell < cells.length; cell++) {
    if (!cells[cell]) blanks.push(cell)
    else for (const unit of unitIds[cell]) used[unit] |= digitBit(cells[cell])
  }
  for (let before = Infinity; blanks.length < before;) {
    before = blanks.length
    for (let at = before - 1; at >= 0; at--) {
      const cell = blanks[at]
      const bit = digitBit(grid[cell])
      let seen = bit
      for (const unit of unitIds[cell]) seen |= used[unit]
      if (seen !== allDigits(size)) continue
      for (const unit of unitIds[cell]) used[unit] |= bit
      blanks[at] = blanks[blanks.length - 1]
      blanks.pop()
    }
  }
  return blanks.length === 0
}

/** The smallest sets of cells in which two digits can trade places. A puzzle needs a clue in each. */
export function swappableSets({ size, peers }: Layout, grid: readonly number[]): number[] {
  const sets = new Set<number>()
  grid.forEach((digit, first) => {
    for (let other = digit + 1; other <= size; other++) {
      const set = [first]
      for (const cell of set) {
        const partner = digit + other - grid[cell]
        for (const peer of peers[cell]) if (grid[peer] === partner && !set.includes(peer)) set.push(peer)
      }
      sets.add(set.reduce((sum, cell) => sum + cellBit(cell), 0))
    }
  })
  return [...sets]
}
