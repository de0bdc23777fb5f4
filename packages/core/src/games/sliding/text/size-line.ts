// A board's size may stand before its tiles.

import { PuzzleError } from '../../../game/errors.js'
import { readRows, type Row } from './rows.js'

/** `4x4` on a line of its own, or `4x3:` as Simon Tatham's Fifteen writes it, with the width first. */
const WRITTEN_SIZE = /^(\s*)(\d\d?) ?[x×] ?(\d\d?)(:| *(?=[\r\n]))/i

interface SizedRows {
  rows: Row[]
  /** The two sides, if the text gives them. */
  sides?: [number, number]
  isWidthFirst?: boolean
}

/** Whether the rows hold the tiles of so many cells. A first row of tiles never fits the rest like this. */
function fill(rows: readonly Row[], cells: number): boolean {
  const tiles = rows.flatMap(({ entries }) => entries).filter((entry) => entry) as number[]
  return cells >= 4 && tiles.length === cells - 1 && tiles.every((tile) => tile < cells)
}

export function readSizedRows(text: string): SizedRows {
  const written = WRITTEN_SIZE.exec(text)
  if (written) {
    const [size, before, first, second, end] = written
    const rows = readRows(before + text.slice(size.length))
    // "1 x 2" may also be a row, with x for its gap.
    if (end === ':' || !/ x /i.test(size) || fill(rows, Number(first) * Number(second)))
      return { rows, sides: [Number(first), Number(second)], isWidthFirst: end === ':' }
  }
  const rows = readRows(text)
  const [first = 0, second = first, ...more] = rows[0]?.entries.filter((entry) => entry !== undefined) ?? []
  const hasSize = more.length === 0 && fill(rows.slice(1), first * second)
  return hasSize ? { rows: rows.slice(1), sides: [first, second] } : { rows }
}

/** The shape that a size gives. Programs disagree on which side comes first, so the rows decide that. */
export function shapeOfSides({ sides, isWidthFirst }: SizedRows, width?: number) {
  if (!sides) return undefined
  const [first, second] = sides
  if (isWidthFirst || width === first) return { rows: second, cols: first }
  if (width !== undefined || first === second) return { rows: first, cols: second }
  const message = `The size ${first}×${second} does not say which side is the width. Write the tiles in rows.`
  throw new PuzzleError('wrong-cell-count', message, { count: first * second })
}
