import type { Sudoku } from '../../../model/puzzle.js'
import { toPuzzle } from '../grids/rows.js'
import type { Line } from '../line.js'

const LIBRARY_LINE = /^:\d{4}[\w-]*:\w*:([\d.+]+):/

/** A line of HoDoKu's library, where a plus marks a digit that the player placed. */
export function readHoDoKu({ line, text }: Line): Sudoku | undefined {
  const cells = LIBRARY_LINE.exec(text)?.[1]
  return cells ? toPuzzle([{ line, symbols: cells.replace(/\+\d/g, '.') }]) : undefined
}
