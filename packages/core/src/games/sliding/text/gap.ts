// The second stage of reading a board: finding a gap that is not written as a number.

import type { Entry, Row } from './rows.js'

interface TileRow {
  line: number
  tiles: number[]
}

const count = (rows: readonly Row[], wanted: Entry) =>
  rows.flatMap(({ entries }) => entries).filter((entry) => entry === wanted).length

const spansOf = ({ text }: Row) =>
  [...text.matchAll(/\d+/g)].map(({ 0: word, index }) => ({ start: index, end: index + word.length }))

/** The column that a short row leaves blank, if its spaces show it. */
function blankColumn(short: Row, full: Row): number {
  const tiles = spansOf(short)
  const columns = spansOf(full)
  const isBlank = columns.map(({ start, end }) => !tiles.some((tile) => tile.start < end && tile.end > start))
  const column = isBlank.indexOf(true)
  // A row that merely stops early may have lost the spaces before it.
  if (column >= 0 && column === isBlank.lastIndexOf(true) && short.text.length > columns[column].start)
    return column
  // Where tiles are not lined up, the gap is the one wide space.
  const isWide = tiles.map(({ start }, index) => start - (tiles[index - 1]?.end ?? 0) > 1)
  return /\s\s/.test(full.text) || isWide.filter(Boolean).length > 1 ? -1 : isWide.indexOf(true)
}

/** In a grid parted by spaces, one row may be a tile short, with more spaces in its place. */
function withSpacesAsGap(rows: Row[]): Row[] {
  const width = Math.max(...rows.map(({ entries }) => entries.length))
  const full = rows.find(({ entries }) => entries.length === width)
  const [short, ...others] = rows.filter(({ entries }) => entries.length < width)
  const isSpaced = rows.every(({ text, line }, at) => !/[,;\t]/.test(text) && line !== rows[at - 1]?.line)
  if (!full || short?.entries.length !== width - 1 || others.length > 0 || !isSpaced) return rows
  const column = blankColumn(short, full)
  if (column < 0) return rows
  const entries = [...short.entries.slice(0, column), 0, ...short.entries.slice(column)]
  return rows.map((row) => (row === short ? { ...row, entries } : row))
}

/** One empty entry is the gap, unless the gap is written out. Other empty entries are stray separators. */
export function settleGap(written: Row[]): TileRow[] {
  const rows = count(written, 0) + count(written, undefined) > 0 ? written : withSpacesAsGap(written)
  const endsEmpty = ({ entries }: Row) => entries[entries.length - 1] === undefined
  const hasTrailing = rows.length > 1 && rows.slice(0, -1).every(endsEmpty) && count(rows, undefined) > 1
  const trimmed = rows.map((row) =>
    hasTrailing && endsEmpty(row) ? { ...row, entries: row.entries.slice(0, -1) } : row,
  )
  const gapIsWritten = count(rows, 0) > 0
  const isStray = (entries: Entry[], index: number) =>
    entries[index] === undefined &&
    (gapIsWritten || (index === entries.length - 1 && count(trimmed, undefined) > 1))
  return trimmed.map(({ line, entries }) => ({
    line,
    tiles: entries.filter((_, index) => !isStray(entries, index)).map((entry) => entry ?? 0),
  }))
}
