import type { Sudoku } from '../../../model/puzzle.js'
import { digitOf, sizeFor, symbolOf, type Row } from '../../cells.js'
import { strayText, wrongCount } from '../../faults.js'
import { tidy } from '../../tidy.js'
import { parseRows } from '../grids/grids.js'
import { toPuzzle } from '../grids/rows.js'
import type { Line } from '../line.js'
import { parseLine } from '../lines/one-line.js'
import { parseLines } from '../lines/parse-lines.js'
import { readProgramObject } from '../programs/objects.js'
import { addRules, type Rules } from '../rules.js'
import { rulesNamedIn, splitHeader } from '../titles.js'
import { wholeNumber } from './cages.js'
import type { FoundList } from './find-lists.js'
import { blankGridOf, holdsRules, rulesOfObject } from './object-rules.js'
import { entriesOf, field, isGroup, isObject, isText, textOf, type Group, type Value } from './values.js'

const PUZZLE_KEY = /^(cells|(puzzle|grid|board|sudoku|given|clue|question|value)s?|quiz(zes)?|mission)$/i
const PROGRESS_KEY = /sol(ution|ved)|answer|state|notes|candidates/i

/** A longer list is no row, even a mistyped one. */
const MAX_ROW = 30

/** NumPy prints a whole number as "5.". */
const symbolIn = (item: Value) => symbolOf(textOf(item).replace(/(?<=\d)\.$/, ''))

const holdsCells = (value: Value): value is Group & { keys: [] } =>
  isGroup(value) && !isObject(value) && value.items.some(symbolIn)

function toRow({ line, items }: Group): Row {
  const symbols = items.map((item) => {
    const symbol = symbolIn(item)
    if (!symbol) throw strayText(line, textOf(item))
    // In a list, a row of dashes or of empty items is never a drawn line or a spacer.
    return symbol !== '0' && digitOf(symbol) === 0 ? '.' : symbol
  })
  return { line, symbols: symbols.join('') }
}

function fromTexts(texts: readonly Line[]): Sudoku[] {
  const lines = texts.flatMap(({ line, text }) =>
    tidy(text)
      .split('\n')
      .map((part) => ({ line, text: part })),
  )
  const puzzles = parseLines(lines)
  if (puzzles.length === 0) throw strayText(texts[0].line, texts[0].text)
  return puzzles
}

function fromList(list: Group): Sudoku[] {
  const { items } = list
  if (items.length === 0) return []
  if (holdsCells(list)) return [toPuzzle([toRow(list)])]
  if (items.every(holdsCells)) return parseRows(items.map(toRow))
  return items.every(isText) ? fromTexts(items) : items.flatMap(fromValue)
}

/** Under an unknown key, only what is plainly a puzzle counts: the rest is names, tags and ratings. */
function fromUnknown(value: Value): Sudoku[] {
  if (isText(value)) return splitHeader(value.text) ? fromTexts([value]) : parseLine(value)
  if (!isGroup(value)) return []
  if (isObject(value)) return fromObject(value)
  if (holdsCells(value)) return value.items.length > MAX_ROW ? fromList(value) : []
  const isGrid = value.items.length > 3 && value.items.every(holdsCells)
  return isGrid ? fromList(value) : value.items.flatMap(fromUnknown)
}

/** A short value under a puzzle's key is a title or a number, as in { "puzzle": 12, "grid": … }. */
const mayBePuzzle = (value: Value) =>
  isGroup(value) ||
  /^[^a-z]{9}|^\w+[:\n]\s*[\d.]{4}|.{70}/i.test(textOf(value)) ||
  !!splitHeader(textOf(value))

function gridsIn(object: Group): Sudoku[] {
  const entries = entriesOf(object).filter((entry) => !holdsRules(entry))
  const known = entries.filter(([key, value]) => PUZZLE_KEY.test(key) && mayBePuzzle(value))
  if (known.length > 0) return known.flatMap(([, value]) => fromValue(value))
  const unkeyed = object.items.filter((_, index) => object.keys[index] === undefined)
  const others = entries.filter(([key]) => !PROGRESS_KEY.test(key)).map(([, value]) => value)
  const found = [...others, ...unkeyed].flatMap(fromUnknown)
  return found.length > 0 ? found : blankGridOf(object)
}

function fromObject(object: Group): Sudoku[] {
  const ofProgram = readProgramObject(object)
  if (ofProgram) return [ofProgram]
  const puzzles = gridsIn(object)
  const size = wholeNumber(field(object, 'size'))
  if (field(object, 'cells') && size && puzzles[0] && puzzles[0].size !== size) {
    throw wrongCount(object.line, puzzles[0].cells.length, size * size)
  }
  return puzzles.map((puzzle) => addRules(puzzle, rulesOfObject(object, puzzle.size), object.line))
}

function fromValue(value: Value): Sudoku[] {
  if (!isGroup(value)) return isText(value) ? fromTexts([value]) : []
  return isObject(value) ? fromObject(value) : fromList(value)
}

/** Both are rows of a grid, or both hold all the cells of one. */
const areAlike = (first: Group, second: Group) =>
  holdsCells(first) && holdsCells(second) && first.items.length > MAX_ROW === second.items.length > MAX_ROW

/** Reads lists of cells or of rows, strings, and objects that hold them. Rows may also be lists of their own. */
export function parseLists(found: readonly FoundList[]): Sudoku[] {
  const batches: { lists: Group[]; title: Rules | undefined }[] = []
  for (const { list, before } of found) {
    const title = rulesNamedIn(before.replaceAll('\n', ','))
    const batch = batches.at(-1)
    if (batch && !title && areAlike(list, batch.lists[0])) batch.lists.push(list)
    else batches.push({ lists: [list], title })
  }
  return batches.flatMap(({ lists, title }) => {
    const [first] = lists
    if (!holdsCells(first)) return fromValue(first).map((puzzle) => addRules(puzzle, title, first.line))
    // Source code has other lists too, such as that of the nine digits.
    const isStray = batches.length > 1 && lists.length === 1 && !sizeFor(first.items.length)
    return isStray ? [] : parseRows(lists.map(toRow), title)
  })
}
