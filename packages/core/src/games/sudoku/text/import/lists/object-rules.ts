// The rules in an object of no known program, which includes our own JSON.

import { isIntegerIn } from '../../../../../game/options.js'
import type { Sudoku } from '../../../model/puzzle.js'
import { VARIANTS } from '../../../model/variants.js'
import { isSize, sizeFor } from '../../cells.js'
import { misshapen, refused, type Misshape } from '../../faults.js'
import { isRegionMap, numberRegions, regionsFromLists } from '../regions.js'
import { joinRules, type Rules } from '../rules.js'
import { otherRulesIn, rulesNamedIn } from '../titles.js'
import { cellsIn, toCage, wholeNumber, type Coordinates } from './cages.js'
import { entriesOf, field, isGroup, isSet, itemsOf, textOf, type Group, type Value } from './values.js'

const STRUCTURE_KEY =
  /^(\w*(region|cage|zone|constraint)s?(_?maps?)?|boxes|blocks|jigsaw\w*|irregular|killer|diagonal\w*|xv|inequalit\w+|skyscrapers)$/i

const isOn = (value?: Value) => /^(true|1)$/i.test(textOf(value))

const isRead = ([key, value]: [string, Value]) =>
  key === 'regions' || key === 'cages' || (key === 'diagonal' && isOn(value))

/** Whether an entry holds rules. A word under such a key is a remark, as in { "region": "Europe" }. */
export function holdsRules([key, value]: [string, Value]): boolean {
  const isData = isGroup(value) ? isSet(value) : isOn(value) || /^\S{16}/.test(textOf(value))
  return isData && (STRUCTURE_KEY.test(key) || otherRulesIn(key).length > 0)
}

/** Regions and cages show by their shape, whatever their key. */
function isShapedAsRules(value: Value, size: number): boolean {
  const items = itemsOf(value)
  // A cage has fewer cells than a grid, even when each is a pair.
  const parts = itemsOf(field(items[0], 'cells')).flatMap((cell) => (isGroup(cell) ? cell.items : [cell]))
  if (isIntegerIn(parts.length, 1, 2 * size) && field(items[0], 'sum', 'total')) return true
  if (!isGroup(value)) return isRegionMap(textOf(value))
  const labels = items.length === size ? items.flatMap((row) => (isGroup(row) ? row.items : [row])) : items
  return labels.length <= size * size && isRegionMap(labels.map((label) => textOf(label)).join(''))
}

const cellListsOf = (cages?: Value) => itemsOf(cages).map((cage) => field(cage, 'cells'))

/** Pairs count from 0 if any has a 0, and from 1 if any has the size. */
function coordinatesOf(
  lists: (Value | undefined)[],
  size: number,
  line: number,
  fault: Misshape,
): Coordinates {
  const parts = lists.flatMap(itemsOf).flatMap(itemsOf).map(wholeNumber)
  if (parts.length > 0 && parts.includes(0) === parts.includes(size)) {
    throw misshapen(
      line,
      fault,
      'It is unclear whether rows and columns count from 0 or 1. Write cells as "R1C1".',
    )
  }
  return { size, line, origin: parts.includes(size) ? 1 : 0 }
}

/** A label for each cell, in a string, a list or rows; or else a list of each region's cells. */
function regionsIn(value: Value, size: number, line: number): number[] {
  const rows = itemsOf(value)
  const parts = rows.flatMap((row) =>
    isGroup(row) ? row.items : rows.length === size ? [...textOf(row)] : [row],
  )
  const labels = isGroup(value) ? parts.map((part) => textOf(part)) : [...textOf(value).replace(/\s/g, '')]
  if (parts.some(isGroup) || new Set(labels).size === size * size) {
    const coordinates = coordinatesOf(rows, size, line, 'bad-regions')
    return regionsFromLists(
      rows.map((row) => cellsIn(row, coordinates, 'bad-regions')),
      size,
      line,
    )
  }
  const numbers = labels.map(wholeNumber)
  return numbers.every((region) => region < size) ? numbers : numberRegions(labels)
}

function rulesOfVariant(name: string): Rules {
  const variant = VARIANTS.find((each) => each === name.toLowerCase())
  return variant ? { variant } : (rulesNamedIn(name) ?? { others: [name] })
}

/** `variant` must name one that is played, and the other keys may. A title counts only where none does. */
function rulesNamedBy(object: Group): Rules {
  const variant = textOf(field(object, 'variant'))
  const names = entriesOf(object).flatMap(([key, value]) =>
    /^(type|kind|rules?|variants)$/.test(key) ? [value, ...itemsOf(value)].map((each) => textOf(each)) : [],
  )
  if (isOn(field(object, 'diagonal'))) names.push('diagonal')
  const others = otherRulesIn(names.join())
  if (others.length > 0) return { others }
  const named = rulesNamedIn(names.join())
  if (variant) return joinRules(named, rulesOfVariant(variant))
  return named ?? rulesNamedIn(textOf(field(object, 'title', 'name'))) ?? {}
}

export function rulesOfObject(object: Group, size: number): Rules {
  const { line } = object
  const named = rulesNamedBy(object)
  const unread = entriesOf(object)
    .filter((entry) => !isRead(entry) && (holdsRules(entry) || isShapedAsRules(entry[1], size)))
    .map(([key]) => key)
  const others = [...(named.others ?? []), ...unread]
  if (others.length > 0) return { others }

  const [regions, cages] = [field(object, 'regions'), field(object, 'cages')]
  if (isSet(cages) && !isGroup(cages))
    throw misshapen(line, 'bad-cages', 'cages must be a list of { sum, cells }.')
  const coordinates = coordinatesOf(cellListsOf(cages), size, line, 'bad-cages')
  return {
    variant: named.variant,
    regions: regions && isSet(regions) ? regionsIn(regions, size, line) : undefined,
    cages: isGroup(cages) ? cages.items.map((cage) => toCage(cage, coordinates)) : undefined,
  }
}

/** A killer without clues may leave out its grid, if it gives its size or its cages cover the board. */
export function blankGridOf(object: Group): Sudoku[] {
  const cages = field(object, 'cages')
  if (!isSet(cages)) return []
  const stated = wholeNumber(field(object, 'size'))
  const size = isSize(stated) ? stated : sizeFor(cellListsOf(cages).flatMap(itemsOf).length)
  if (!size) throw refused(object.line, 'other-size')
  return [{ size, variant: 'classic', cells: new Array<number>(size * size).fill(0) }]
}
