import { nameCells } from '../../../constraints/malformed.js'
import type { Sudoku } from '../../../model/puzzle.js'
import { misshapen, otherRules } from '../../faults.js'
import { toCage, wholeNumber } from '../lists/cages.js'
import { field, isGroup, isSet, itemsOf, textOf, unknownKeys, type Group } from '../lists/values.js'
import { boxesOf, numberRegions } from '../regions.js'
import { withRules } from '../rules.js'
import { otherRulesIn } from '../titles.js'
import { gridOfClues } from './cell-table.js'

/** Every other key is a rule. */
const KEYS =
  /^(size|grid|killercage|diagonal[+-]|title|author|ruleset|solution|highlightConflicts|disabledlogic|truecandidatesoptions)$/
const CELL_KEYS = /^(value|given|region|c|cArray|highlight(Array)?|(center|corner)PencilMarks|candidates)$/

export function readFPuzzles(object: Group): Sudoku | undefined {
  const { line } = object
  const rows = itemsOf(field(object, 'grid')).map(itemsOf)
  const cells = rows.flat()
  if (!field(object, 'size') || cells.length === 0 || !cells.every(isGroup)) return undefined
  const clues = rows.map((row) =>
    row.map((cell) => (isSet(field(cell, 'given')) ? textOf(field(cell, 'value')) : '')),
  )
  const grid = gridOfClues(clues, line)
  const { size } = grid

  const diagonals = ['diagonal+', 'diagonal-'].filter((key) => isSet(field(object, key)))
  const listed = [
    ...unknownKeys(object, KEYS),
    ...cells.flatMap((cell) => unknownKeys(cell, CELL_KEYS)),
    ...(diagonals.length === 1 ? ['one diagonal'] : []),
  ]
  const others = listed.length > 0 ? listed : otherRulesIn(textOf(field(object, 'ruleset')))
  if (others.length > 0) throw otherRules(line, others)

  const regions = boxesOf(size).map((box, cell) => wholeNumber(field(cells[cell], 'region') ?? String(box)))
  const loose = regions.flatMap((region, cell) => (Number.isNaN(region) ? [cell] : []))
  if (loose.length > 0)
    throw misshapen(line, 'bad-regions', `No region holds ${nameCells(loose, size)}.`, loose)
  const cages = itemsOf(field(object, 'killercage')).map((cage) => toCage(cage, { size, line, origin: 1 }))
  const variant = diagonals.length > 0 ? 'diagonal' : undefined
  return withRules(grid, { variant, regions: numberRegions(regions), cages }, line)
}
