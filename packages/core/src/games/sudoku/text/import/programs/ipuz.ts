import { range } from '../../../../../game/range.js'
import { geometryOf } from '../../../model/geometry.js'
import type { Sudoku } from '../../../model/puzzle.js'
import type { SudokuVariant } from '../../../model/variants.js'
import { otherRules, unclear } from '../../faults.js'
import { cellsIn, toCage, wholeNumber, type Coordinates } from '../lists/cages.js'
import { field, isGroup, isSet, itemsOf, textOf, type Group, type Value } from '../lists/values.js'
import { areBoxes, regionsFromLists } from '../regions.js'
import { withRules, type Grid } from '../rules.js'
import { gridOfClues } from './cell-table.js'

const KINDS = new Map<string, SudokuVariant | undefined>([
  ['sudoku', undefined],
  ['wordoku', undefined],
  ['latinsquare', 'latin'],
  ['diagonalsudoku', 'diagonal'],
  ['jigsawsudoku', 'jigsaw'],
  ['killersudoku', 'killer'],
])

function gridOf(object: Group): Grid {
  const charset = textOf(field(object, 'charset'))
  const empty = textOf(field(object, 'empty') ?? '0')
  if (empty && charset.includes(empty)) throw unclear(object.line, empty, 'zero-or-blank')
  const clueOf = (cell: Value) => {
    const clue = textOf(isGroup(cell) ? field(cell, 'given') : cell)
    if (clue === empty || clue === '') return ''
    // A charset of letters stands for the digits in order.
    return !/\d/.test(charset) && charset.includes(clue) ? String(charset.indexOf(clue) + 1) : clue
  }
  return gridOfClues(
    itemsOf(field(object, 'puzzle')).map((row) => itemsOf(row).map(clueOf)),
    object.line,
  )
}

/** A zone lists its cells, or gives two corners. */
function cellsOfZone(zone: Value, coordinates: Coordinates): number[] {
  const { size } = coordinates
  const [left, top, right, bottom] = itemsOf(field(zone, 'rect')).map((side) => wholeNumber(side) - 1)
  const isInside = (row: number, column: number) =>
    row >= top && row <= bottom && column >= left && column <= right
  const inside = range(size * size).filter((cell) => isInside(Math.floor(cell / size), cell % size))
  return [...inside, ...cellsIn(field(zone, 'cells'), coordinates, 'bad-regions')].sort((a, b) => a - b)
}

export function readIpuz(object: Group): Sudoku | undefined {
  const { line } = object
  const addresses = itemsOf(field(object, 'kind')).map((kind) => textOf(kind))
  if (!addresses.some((address) => address.includes('ipuz.org/'))) return undefined
  const kinds = addresses.map((address) => address.split('#')[0].split('/').at(-1) ?? '')
  const unknown = kinds.filter((kind) => !KINDS.has(kind))
  if (unknown.length > 0) throw otherRules(line, unknown)

  const grid = gridOf(object)
  const { size } = grid
  const coordinates = { size, line, origin: 1, isColumnFirst: true }
  const zones = itemsOf(field(object, 'zones')).map((zone) => cellsOfZone(zone, coordinates))
  const diagonals = geometryOf({ size, variant: 'diagonal' })
    .units.slice(-2)
    .map(({ cells }) => String(cells))
  const drawn = diagonals.filter((cells) => zones.some((zone) => String(zone) === cells))
  if (drawn.length === 1) throw otherRules(line, ['one diagonal'])

  const lists = zones.filter((zone) => !diagonals.includes(String(zone)))
  const regions = lists.length === size ? regionsFromLists(lists, size, line) : undefined
  const boxes = field(object, 'boxes')
  if (lists.length > 0 && (!regions || (isSet(boxes) && !areBoxes(regions, size))))
    throw otherRules(line, ['zones'])

  const named = kinds.map((kind) => KINDS.get(kind))
  const isDiagonal = drawn.length > 0 || named.includes('diagonal')
  const isLatin =
    !regions && (named.includes('latin') || (!!boxes && !isSet(boxes) && !named.includes('jigsaw')))
  if (isDiagonal && isLatin) throw otherRules(line, ['diagonal latin'])
  const variant = isDiagonal ? 'diagonal' : isLatin ? 'latin' : named.find(Boolean)
  const cages = field(object, 'cages')
  const rules = {
    variant,
    regions,
    cages: cages ? itemsOf(cages).map((cage) => toCage(cage, coordinates)) : undefined,
  }
  return withRules(grid, rules, line)
}
