import { range } from '../../../game/range.js'
import { cellDistance, type Shape } from './geometry.js'
import { CELL_BITS, fillPatternTable, patternTableSize } from './pattern-table.js'

/**
 * A lower bound that adds up one table entry for each group of tiles. A group's entry is at its offset
 * plus, for each of its tiles, the tile's cell times the tile's stride.
 */
export interface Heuristic {
  table: Uint8Array
  offsets: number[]
  groupOf: Uint8Array
  strideOf: Int32Array
}

/** Six tiles would take sixteen times the memory and eleven times as long to build. */
const GROUP_SIZE = 5

/** The fastest of nine splits that were tried; the slowest took four times as long to search. */
const GROUPS_4X4 = [
  [1, 2, 3, 4, 6],
  [5, 9, 10, 13, 14],
  [7, 8, 11, 12, 15],
]

let patternsByShape: Map<string, Heuristic> | undefined

/** Every tile is a group of its own. It costs next to nothing to build, on a board of any size. */
export function manhattanHeuristic({ rows, cols }: Shape): Heuristic {
  const cellCount = rows * cols
  const groups = range(cellCount - 1, 1).map((tile) => [tile])
  const heuristic = layOut(groups, () => cellCount)
  heuristic.offsets.forEach((offset, home) => {
    for (let cell = 0; cell < cellCount; cell++)
      heuristic.table[offset + cell] = cellDistance(cols, cell, home)
  })
  return heuristic
}

/** Additive pattern databases for a board of up to 16 cells, built on first use and then kept. */
export function patternHeuristic(shape: Shape): Heuristic {
  const key = `${shape.rows}x${shape.cols}`
  patternsByShape ??= new Map()
  const cached = patternsByShape.get(key)
  if (cached) return cached
  const groups = key === '4x4' ? GROUPS_4X4 : groupsInReadingOrder(shape.rows * shape.cols - 1)
  const heuristic = layOut(groups, patternTableSize)
  heuristic.offsets.forEach((offset, group) => {
    fillPatternTable(heuristic.table.subarray(offset, heuristic.offsets[group + 1]), shape, groups[group])
  })
  patternsByShape.set(key, heuristic)
  return heuristic
}

function groupsInReadingOrder(tileCount: number): number[][] {
  const tiles = range(tileCount, 1)
  return range(Math.ceil(tileCount / GROUP_SIZE)).map(() => tiles.splice(0, GROUP_SIZE))
}

function layOut(groups: number[][], sizeOf: (group: number[]) => number): Heuristic {
  const cellCount = groups.reduce((count, tiles) => count + tiles.length, 1)
  const groupOf = new Uint8Array(cellCount)
  const strideOf = new Int32Array(cellCount)
  const offsets: number[] = []
  let size = 0
  groups.forEach((tiles, group) => {
    offsets.push(size)
    size += sizeOf(tiles)
    tiles.forEach((tile, place) => {
      groupOf[tile] = group
      strideOf[tile] = 1 << (CELL_BITS * place)
    })
  })
  return { table: new Uint8Array(size), offsets, groupOf, strideOf }
}
