import { createRandom } from '../../../game/random.js'
import { cellDistance, type Shape } from './geometry.js'

/*
 * How the beam ranks boards; lower is better. A tile costs the square of its straight-line distance from
 * home, which draws far tiles in first and favours diagonal routes, where the gap has less far to go round.
 * The weights were tuned on random boards. This is no lower bound.
 */

/** For two tiles that are in their home row or column, but in the wrong order. */
const CONFLICT_COST = 4
/** For each cell between a tile and its home, on top, when only the top row is wanted. */
const TOP_ROW_PULL = 10
/** The fall in score that makes one more move worth its while. */
export const MOVE_COST = 3

export interface Scoring {
  rows: number
  cols: number
  rowOf: Uint8Array
  colOf: Uint8Array
  /** By `tile * cellCount + cell`. */
  costs: Int32Array
  /** Random hash keys, indexed like `costs`. Only the gap and the wanted tiles have any. */
  keys: Int32Array
}

/** The wanted tiles are those from 1 to `lastWanted`. */
export function createScoring({ rows, cols }: Shape, lastWanted: number): Scoring {
  const cellCount = rows * cols
  const rowOf = new Uint8Array(cellCount).map((_, cell) => Math.floor(cell / cols))
  const colOf = new Uint8Array(cellCount).map((_, cell) => cell % cols)
  const costs = new Int32Array(cellCount * cellCount)
  for (let tile = 1; tile < cellCount; tile++) {
    const home = tile - 1
    const pull = lastWanted === cols && tile <= cols ? TOP_ROW_PULL : 0
    for (let cell = 0; cell < cellCount; cell++) {
      const squared = (rowOf[cell] - rowOf[home]) ** 2 + (colOf[cell] - colOf[home]) ** 2
      costs[tile * cellCount + cell] = squared + pull * cellDistance(cols, cell, home)
    }
  }
  const random = createRandom(0)
  const keys = costs.map((_, index) => (index < (lastWanted + 1) * cellCount ? random() * 2 ** 32 : 0))
  return { rows, cols, rowOf, colOf, costs, keys }
}

/** What sliding the tile on `from` into `gap` adds to the score of the board at `boards[start]`. */
export function scoreChange(
  scoring: Scoring,
  boards: Uint8Array,
  start: number,
  from: number,
  gap: number,
): number {
  const { rows, cols, rowOf, colOf, costs } = scoring
  const tile = boards[start + from]
  const travel = costs[tile * rows * cols + gap] - costs[tile * rows * cols + from]

  // A move keeps the order along its own line, so only entering or leaving the home line across it counts.
  const isVertical = colOf[from] === colOf[gap]
  const lineOf = isVertical ? rowOf : colOf
  const line = lineOf[tile - 1]
  if (lineOf[gap] !== line && lineOf[from] !== line) return travel
  const enters = lineOf[gap] === line
  const crossing = enters ? gap : from
  const step = isVertical ? 1 : cols
  const first = isVertical ? line * cols : line
  const end = first + step * (isVertical ? cols : rows)
  let conflicts = 0
  for (let cell = first; cell < end; cell += step) {
    const other = boards[start + cell]
    if (other !== 0 && lineOf[other - 1] === line && cell < crossing !== other < tile) conflicts++
  }
  return travel + conflicts * (enters ? CONFLICT_COST : -CONFLICT_COST)
}
