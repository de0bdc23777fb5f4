import { isVoid, type SheetRow } from './rows.js'

/** Grids that begin at row `start`, and then every `period` rows. */
interface Layout {
  start: number
  period: number
}

/** The fewest grids that can hold the rows at these places. */
function fewestGrids(places: readonly number[], size: number): number {
  let count = 0
  let end = 0
  for (const place of places) {
    if (place < end) continue
    count++
    end = place + size
  }
  return count
}

/** Every way to lay the fewest grids over the filled rows, with equal spacers between them. */
function evenLayouts(
  rows: readonly SheetRow[],
  size: number,
  places: readonly number[],
  count: number,
): Layout[] {
  const layouts: Layout[] = []
  const longestPeriod = count === 1 ? size : size * 2
  for (let start = Math.max(0, places[0] - size + 1); start <= places[0]; start++) {
    for (let period = size; period <= longestPeriod; period++) {
      const end = start + (count - 1) * period + size
      if (end > rows.length || end <= places[places.length - 1]) continue
      if (places.every((place) => (place - start) % period < size)) layouts.push({ start, period })
    }
  }
  return layouts
}

/** Drops as many void rows as leaves whole grids. It gives nothing if the choice is open. */
export function dropSpacers(rows: SheetRow[], size: number): SheetRow[] | undefined {
  const places = rows.flatMap((row, index) => (isVoid(row) ? [] : index))
  const voids = rows.length - places.length
  const excess = rows.length % size
  // Too few to drop: any that there are must be blanks.
  if (voids < (excess || size)) return rows
  if (voids === excess) return places.map((place) => rows[place])

  const count = fewestGrids(places, size)
  const layouts = evenLayouts(rows, size, places, count)
  if (layouts.length !== 1) return excess === 0 && rows.some((row) => row.afterGap) ? rows : undefined
  const [{ start, period }] = layouts
  return rows.slice(start, start + count * period).filter((_, index) => index % period < size)
}
