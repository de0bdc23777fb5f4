// Cells and cages as the JSON of any program writes them.

import { isIntegerIn, quote } from '../../../../../game/options.js'
import type { Cage } from '../../../constraints/constraint.js'
import { nameCells } from '../../../constraints/malformed.js'
import { misshapen, otherRules, type Misshape } from '../../faults.js'
import { entriesOf, field, isGroup, isSet, itemsOf, textOf, type Value } from './values.js'

/** How a text names its cells, beside the "R1C1" that any may use. */
export interface Coordinates {
  size: number
  line: number
  /** The number of the first row and column in a pair. */
  origin: number
  isColumnFirst?: boolean
}

export const wholeNumber = (value?: Value): number =>
  /^\d{1,4}(\.0+)?$/.test(textOf(value)) ? Number(textOf(value)) : NaN

function placeOf(name: Value, { size, origin, isColumnFirst }: Coordinates): number[] {
  if (isGroup(name)) {
    const named = [field(name, 'row', 'r', 'y'), field(name, 'column', 'col', 'c', 'x')]
    const pair = isColumnFirst ? [...name.items].reverse() : name.items
    return (name.keys.length > 0 ? named : pair).map((part) => wholeNumber(part) - origin)
  }
  const [, row, column] = /^r(\d+)c(\d+)$/i.exec(textOf(name)) ?? []
  const index = wholeNumber(name)
  return row ? [Number(row) - 1, Number(column) - 1] : [Math.floor(index / size), index % size]
}

function cellOf(name: Value, coordinates: Coordinates): number {
  const { size } = coordinates
  const place = placeOf(name, coordinates)
  const isInGrid = place.length === 2 && place.every((part) => isIntegerIn(part, 0, size - 1))
  return isInGrid ? place[0] * size + place[1] : NaN
}

/** The cells in a list of names, of pairs or of indexes from 0. */
export function cellsIn(list: Value | undefined, coordinates: Coordinates, fault: Misshape): number[] {
  const { size, line } = coordinates
  const names = itemsOf(list)
  const cells = names.map((name) => cellOf(name, coordinates))
  const odd = names[cells.findIndex(Number.isNaN)]
  if (odd === undefined) return cells

  const known = cells.filter(Number.isInteger)
  const group = fault === 'bad-cages' ? 'cage' : 'region'
  const owner = known.length > 0 ? `The ${group} of ${nameCells(known, size)}` : `A ${group}`
  const written = quote(isGroup(odd) ? odd.items.map((part) => textOf(part)).join() : textOf(odd))
  throw misshapen(line, fault, `${owner} lists the cell ${written}, which is not in the grid.`, known)
}

const SUM_KEYS = ['sum', 'value', 'v', 'total', 'target']
const REPEATS_KEY = /^(allow|can|may)?_?(repeat|duplicate)s?(_?allowed)?$/i

const decimalNumber = (value?: Value) => (/^-?\d+(\.\d+)?$/.test(textOf(value)) ? Number(textOf(value)) : NaN)

export function toCage(cage: Value, coordinates: Coordinates): Cage {
  const { size, line } = coordinates
  const operator = textOf(field(cage, 'operator', 'operation', 'op'))
  if (!/^(\+|add|sum|)$/i.test(operator)) throw otherRules(line, [`${operator} in a cage`])
  const unique = field(cage, 'unique')
  const mayRepeat = entriesOf(cage).some(([key, value]) => REPEATS_KEY.test(key) && isSet(value))
  if (mayRepeat || (unique && !isSet(unique))) throw otherRules(line, ['repeats in a cage'])

  const cells = cellsIn(field(cage, 'cells', 'ce'), coordinates, 'bad-cages')
  const written = field(cage, ...SUM_KEYS)
  // A number that no cage can add up to is left to the check of the puzzle, which names the cells.
  const sum = isSet(written) ? decimalNumber(written) : null
  if (Number.isNaN(sum)) throw otherRules(line, [`${textOf(written)} in a cage`])
  // A number under a key that is not known here may well be the sum.
  const hidesSum =
    written === undefined && entriesOf(cage).some(([key, value]) => key !== 'id' && wholeNumber(value))
  if (!hidesSum) return { sum, cells }
  const owner = cells.length > 0 ? `The cage of ${nameCells(cells, size)}` : 'A cage'
  throw misshapen(line, 'bad-cages', `${owner} must be { sum, cells }.`, cells)
}
