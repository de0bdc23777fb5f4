// SudokuPad keeps a drawing rather than rules, under long keys or short ones. So any drawing is refused.

import type { Sudoku } from '../../../model/puzzle.js'
import { otherRules } from '../../faults.js'
import { cellsIn, toCage } from '../lists/cages.js'
import {
  field,
  isGroup,
  isSet,
  itemsOf,
  textOf,
  unknownKeys,
  type Group,
  type Value,
} from '../lists/values.js'
import { regionsFromLists } from '../regions.js'
import { withRules } from '../rules.js'
import { otherRulesIn } from '../titles.js'
import { gridOfClues } from './cell-table.js'

const KEYS =
  /^(id|cells|ce|regions|re|cages|ca|cellSize|cs|metadata|metaData|settings|title|t|author|rules|solution|videos|vd)$/
const CELL_KEYS = /^(value|v)$/
const LONG_KEYS = new Map(Object.entries({ l: 'lines', a: 'arrows', o: 'overlays', u: 'underlays' }))

const hasCells = (cage: Value) => isSet(field(cage, 'cells', 'ce'))

/** The setter's own words for the rules, which may also be the value of a cage without cells. */
function rulesTextOf(object: Group, cages: Value[]): string {
  const notes = cages.map((cage) => textOf(field(cage, 'value', 'v')))
  const metadata = field(object, 'metadata', 'metaData')
  const stated = [field(object, 'rules'), field(metadata, 'rules')].flatMap((rules) => [
    rules,
    ...itemsOf(rules),
  ])
  const flags = unknownKeys(metadata, /^(title|t|author|rules)$/)
  return [
    ...stated.map((rules) => textOf(rules)),
    ...flags,
    ...notes.filter((note) => /^rules:/i.test(note)),
  ].join('\n')
}

export function readSudokuPad(object: Group): Sudoku | undefined {
  const { line } = object
  const written = itemsOf(field(object, 'cells', 'ce')).map(itemsOf)
  const isOwn = field(object, 'ce', 'cellSize') || written.flat().some(isGroup)
  if (!isOwn || !written.flat().every((cell) => cell === '' || isGroup(cell))) return undefined
  // A last cell without a clue is written as nothing, after a comma.
  const rows = written.map((row) => (row.length === written.length - 1 ? [...row, ''] : row))
  const grid = gridOfClues(
    rows.map((row) => row.map((cell) => textOf(field(cell, 'value', 'v')))),
    line,
  )
  const { size } = grid

  const entries = itemsOf(field(object, 'cages', 'ca'))
  const stated = otherRulesIn(rulesTextOf(object, entries))
  const drawn = [...unknownKeys(object, KEYS), ...rows.flat().flatMap((cell) => unknownKeys(cell, CELL_KEYS))]
  const others = stated.length > 0 ? stated : drawn.map((key) => LONG_KEYS.get(key) ?? key)
  if (others.length > 0) throw otherRules(line, others)

  const coordinates = { size, line, origin: 0 }
  // Hidden cages of the type "rowcol" only repeat the rows and columns.
  const cages = entries.filter((cage) => hasCells(cage) && textOf(field(cage, 'type')) !== 'rowcol')
  const special = cages.map((cage) => textOf(field(cage, 'type'))).filter((type) => type && type !== 'killer')
  const lists = itemsOf(field(object, 'regions', 're')).map((list) =>
    cellsIn(list, coordinates, 'bad-regions'),
  )
  const rules = {
    others: special,
    cages: cages.map((cage) => toCage(cage, coordinates)),
    ...(lists.length > 0 ? { regions: regionsFromLists(lists, size, line) } : { variant: 'latin' as const }),
  }
  return withRules(grid, rules, line)
}
