// Regions take the place of the boxes. They are houses, so the solver and the conflicts need nothing more of them.

import { isIntegerIn, quote } from '../../../game/options.js'
import { range } from '../../../game/range.js'
import type { Constraint } from './constraint.js'
import { malformed, nameCells } from './malformed.js'

/** A region need not be connected, as some setters scatter them. */
function checkRegions(data: unknown, size: number): readonly number[] {
  const count = size * size
  if (!Array.isArray(data) || data.length !== count) {
    const found = Array.isArray(data) ? `${data.length} numbers` : quote(data)
    const message = `regions must list the region of each of the ${count} cells, but it is ${found}.`
    throw malformed(message, { option: 'regions', expected: String(count) })
  }
  const regions: unknown[] = Array.from(data)
  const cellsWhere = (test: (region: unknown) => boolean) =>
    range(count).filter((cell) => test(regions[cell]))
  const sizes = new Array<number>(size).fill(0)
  for (const region of regions) {
    if (isIntegerIn(region, 0, size - 1)) sizes[region]++
    else {
      const cells = cellsWhere((other) => Object.is(other, region))
      const value = quote(region)
      const message = `The region of ${nameCells(cells, size)} is ${value}, but regions run from 0 to ${size - 1}.`
      throw malformed(message, { option: 'regions', cells, value })
    }
  }
  const oversized = sizes.findIndex((length) => length > size)
  if (oversized < 0) return Object.freeze(regions as number[])
  const cells = cellsWhere((region) => region === oversized)
  const message = `The region of ${nameCells(cells, size)} has ${cells.length} cells, but each must have ${size}.`
  throw malformed(message, { option: 'regions', cells, count: cells.length, expected: String(size) })
}

export const REGIONS: Constraint<'regions'> = { field: 'regions', check: checkRegions }
