import type { Cage } from '../../../constraints/constraint.js'
import { nameCells } from '../../../constraints/malformed.js'
import { misshapen } from '../../faults.js'

/** Cages from their cells, and from a grid that has each cage's sum in one of them and 0 elsewhere. */
export function markedCages(pieces: readonly number[][], sums: readonly number[], line: number): Cage[] {
  return pieces.map((cells) => {
    const [sum, ...more] = cells.map((cell) => sums[cell]).filter(Boolean)
    if (sum && more.length === 0) return { sum, cells }
    const message = `The cage of ${nameCells(cells, Math.sqrt(sums.length))} has ${sum ? 'several sums' : 'no sum'}.`
    throw misshapen(line, 'bad-cages', message, cells)
  })
}
