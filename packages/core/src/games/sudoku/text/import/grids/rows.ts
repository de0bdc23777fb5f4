import { PuzzleError } from '../../../../../game/errors.js'
import type { Sudoku } from '../../../model/puzzle.js'
import { SIZES } from '../../../model/variants.js'
import { alphabetOf, sizeFor, type Row } from '../../cells.js'
import { refused, strayText, wrongCount } from '../../faults.js'
import { isRegionMap } from '../regions.js'
import { withRules, type Grid, type Rules } from '../rules.js'

/** A row, with what helps to tell which grid it belongs to. */
export interface SheetRow extends Row {
  /** Written with nothing between the cells. */
  packed?: boolean
  /** An empty line lies above. */
  afterGap?: boolean
}

const COUNTS = /* @__PURE__ */ SIZES.map((size) => size * size)

/** A row that may be nine blanks, but may as well be a spacer or a drawn line. */
export const isVoid = ({ symbols }: Row): boolean => /^(\uFF01+|-+|\*+|_+)$/.test(symbols)

/** The width of a row, or the length of a puzzle, that `count` cells were most likely meant to be. */
export function nearestCount(count: number, choices: readonly number[] = [...SIZES, ...COUNTS]): number {
  if (count > 4 && count < 12 && count !== 6 && choices.includes(9)) return 9
  if (count > 20 && count < 120 && Math.abs(count - 36) > 2) return 81
  return choices.reduce((best, next) => (Math.abs(next - count) < Math.abs(best - count) ? next : best))
}

function checkClue(digit: number, symbol: string, line: number, size: number): number {
  if (digit <= size) return digit
  if (Number.isNaN(digit) || (size <= 9 && /[a-g]/.test(symbol))) throw strayText(line, symbol)
  const message = `Line ${line} has ${digit}, but the digits run from 1 to ${size}.`
  throw new PuzzleError('invalid-puzzle', message, { line, value: String(digit), limit: size })
}

/** Makes a grid of its rows, or of one row that holds all of it. */
export function toGrid(rows: readonly Row[]): Grid {
  const count = rows.reduce((sum, { symbols }) => sum + symbols.length, 0)
  const size = sizeFor(count)
  if (!size) throw wrongCount(rows[0].line, count, nearestCount(count, COUNTS))
  const read = alphabetOf(rows)
  const cells = new Array<number>(count)
  let cell = 0
  for (const { line, symbols } of rows) {
    for (let at = 0; at < symbols.length; at++)
      cells[cell++] = checkClue(read(symbols[at]), symbols[at], line, size)
  }
  if (isRegionMap(cells)) throw refused(rows[0].line, 'lone-regions')
  return { size, cells }
}

export const toPuzzle = (rows: readonly Row[], rules: Rules = {}): Sudoku =>
  withRules(toGrid(rows), rules, rows[0].line)
