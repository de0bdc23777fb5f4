// The ways in which programs write groups of cells.

import { range } from '../../../../game/range.js'
import { nameCells } from '../../constraints/malformed.js'
import { regionsOf } from '../../model/geometry.js'
import type { SudokuSize } from '../../model/variants.js'
import { sizeFor } from '../cells.js'
import { misshapen } from '../faults.js'

/** Numbers each cell's label from 0, in the order in which the labels first appear. */
export function numberRegions(labels: readonly unknown[]): number[] {
  const numbers = new Map([...new Set(labels)].map((label, index) => [label, index]))
  return labels.map((label) => numbers.get(label) ?? 0)
}

export const boxesOf = (size: SudokuSize): readonly number[] => regionsOf({ size, variant: 'classic' }) ?? []

export const areBoxes = (regions: readonly number[], size: SudokuSize): boolean =>
  String(numberRegions(regions)) === String(boxesOf(size))

/** From a list of each region's cells, which must cover the board once. */
export function regionsFromLists(
  lists: readonly (readonly number[])[],
  size: number,
  line: number,
): number[] {
  const listed = lists.flat()
  const cells = range(size * size)
  const odd = cells.filter(
    (cell) => !listed.includes(cell) || listed.indexOf(cell) < listed.lastIndexOf(cell),
  )
  if (odd.length > 0) {
    const message = `Each cell must lie in exactly one region, and these do not: ${nameCells(odd, size)}.`
    throw misshapen(line, 'bad-regions', message, odd)
  }
  return numberRegions(cells.map((cell) => lists.findIndex((list) => list.includes(cell))))
}

/** Each symbol fills one region's worth of cells, and most touch their like, which no puzzle's digits do. */
export function isRegionMap(symbols: string | readonly number[]): boolean {
  const size = sizeFor(symbols.length)
  if (!size) return false
  const fillsRegion = (symbol: string | number) => {
    let count = 0
    for (let cell = 0; cell < symbols.length; cell++) if (symbols[cell] === symbol) count++
    return count === size
  }
  // Every word of a large file comes here, and few pass this first test.
  if (!fillsRegion(symbols[0])) return false
  const all = [...symbols]
  const touching = all.filter((symbol, cell) => symbol === all[cell + 1] || symbol === all[cell + size])
  return touching.length * 2 >= all.length && all.every(fillsRegion)
}

/** The groups of cells that hang together, where `joins` tells if a cell does with the one right of or below it. */
export function piecesOf(size: number, joins: (cell: number, next: number) => boolean): number[][] {
  let labels = range(size * size)
  for (const cell of range(size * size)) {
    for (const next of [(cell + 1) % size ? cell + 1 : Infinity, cell + size]) {
      if (next >= labels.length || !joins(cell, next)) continue
      const [kept, lost] = [labels[cell], labels[next]]
      labels = labels.map((label) => (label === lost ? kept : label))
    }
  }
  return [...new Set(labels)].map((piece) => range(labels.length).filter((cell) => labels[cell] === piece))
}
