import { PuzzleError } from '../../game/errors.js'
import { checkPuzzleText, quote } from '../../game/options.js'
import { SIZES, type Sudoku } from '../types.js'

const BLANK = /^[0._*x?-]$/i
const DIGIT = /^([1-9a-g]|1[0-6])$/i
const RULED_LINE = /^[\s|+*=\-─-╿]*$/
const SEPARATORS = /[\s|,;/[\]"'─-╿]+/

/** Tabs, commas and semicolons mark cells in a spreadsheet row, where an empty field is a blank. */
function spreadsheetFields(line: string): string[] | undefined {
  const fields = line.split(/[\t,;]/).map((field) => field.trim() || '.')
  const isRow = SIZES.some((size) => fields.length === size || fields.length === size * size)
  return isRow && fields.every((field) => BLANK.test(field) || DIGIT.test(field)) ? fields : undefined
}

function wordsOf(line: string): string[] {
  const fields = spreadsheetFields(line)
  if (fields) return fields
  // A row of nine dashes is blanks; a longer run, or one with joints, is a drawn line.
  const isBlankRow = /^\s*([-*])(\s*\|?\s*\1){8}\s*$/.test(line)
  return RULED_LINE.test(line) && !isBlankRow ? [] : line.split(SEPARATORS).filter(Boolean)
}

const sizeFor = (count: number) => SIZES.find((size) => size * size === count)

function readCell(symbol: string, line: number): number {
  if (BLANK.test(symbol)) return 0
  if (DIGIT.test(symbol)) return parseInt(symbol, symbol.length === 1 ? 17 : 10)
  const value = quote(symbol)
  const message = `Line ${line} has ${value}, which is neither a digit nor a blank.`
  throw new PuzzleError('invalid-character', message, { line, value })
}

/** Reads one classic puzzle, written on a line or as a grid. The number of cells gives the size. */
export function parseGrid(text: string): Sudoku {
  checkPuzzleText(text)
  const lines = text
    .normalize('NFKC')
    .split(/\r\n?|\n/)
    .map(wordsOf)
  const words = lines.flat()
  // Only the large sizes have two-figure numbers; elsewhere "12" is two cells.
  const wordsAreCells = (sizeFor(words.length) ?? 0) > 9 && words.every((word) => word.length <= 2)
  const rows = wordsAreCells ? lines : lines.map((line) => [...line.join('')])
  const cells = rows.flatMap((row, index) => row.map((symbol) => readCell(symbol, index + 1)))

  const size = sizeFor(cells.length)
  if (!size) {
    const message = `Found ${cells.length} cells, but a Sudoku has 16, 36, 81, 144 or 256.`
    throw new PuzzleError('wrong-cell-count', message, { count: cells.length })
  }
  const isGrid = rows.filter((row) => row.length > 0).length === size
  const uneven = isGrid ? rows.findIndex((row) => row.length > 0 && row.length !== size) : -1
  if (uneven >= 0) {
    const details = { line: uneven + 1, count: rows[uneven].length, expected: String(size) }
    const message = `Line ${details.line} has ${details.count} cells instead of ${size}.`
    throw new PuzzleError('wrong-cell-count', message, details)
  }
  return { size, variant: 'classic', cells }
}
