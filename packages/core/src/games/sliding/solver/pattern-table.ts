import { cellDistance, type Shape } from './geometry.js'

/*
 * A placement of a group of tiles is an index that holds each tile's cell in four bits, the first tile
 * lowest. A set of cells is a 16-bit mask. Moving a tile from outside the group is free, so the gap is
 * tracked as the whole region that it can reach, and each placement has one mask of such regions.
 * A layer of the breadth-first search is an array of those masks, read in order for the cache's sake.
 */

export const CELL_BITS = 4
export const MAX_PATTERN_CELLS = 16

interface Layer {
  gaps: Uint16Array
  /** One bit for each placement that has gaps in this layer, as most have none. */
  marks: Int32Array
}

interface TableSearch {
  table: Uint8Array
  indexBits: number
  allCells: number
  /** For each cell, the mask of its neighbours. */
  adjacent: Uint16Array
  /** Known flood fills, by starting cell and mask of free cells. */
  regions: Uint16Array
  seen: Uint16Array
}

export const patternTableSize = (group: readonly number[]): number => 1 << (CELL_BITS * group.length)

/** Fills `table` with the fewest moves of the group's own tiles that bring each placement home. */
export function fillPatternTable(table: Uint8Array, { rows, cols }: Shape, group: readonly number[]): void {
  const cellCount = rows * cols
  const adjacent = new Uint16Array(cellCount).map((mask, cell) => {
    for (let other = 0; other < cellCount; other++)
      if (cellDistance(cols, cell, other) === 1) mask |= 1 << other
    return mask
  })
  const search: TableSearch = {
    table,
    indexBits: CELL_BITS * group.length,
    allCells: (1 << cellCount) - 1,
    adjacent,
    regions: new Uint16Array(MAX_PATTERN_CELLS << cellCount),
    seen: new Uint16Array(table.length),
  }
  const layers = [createLayer(table.length), createLayer(table.length)]
  const goal = group.reduce((index, tile, place) => index | ((tile - 1) << (CELL_BITS * place)), 0)
  reach(search, layers[0], goal, flood(adjacent, cellCount - 1, freeCells(search, goal)))
  for (let depth = 1; layers[0].marks.some(Boolean); depth++) {
    expandLayer(search, layers[0], layers[1], depth)
    layers.reverse()
  }
}

function createLayer(size: number): Layer {
  return { gaps: new Uint16Array(size), marks: new Int32Array(Math.ceil(size / 32)) }
}

function reach({ seen }: TableSearch, { gaps, marks }: Layer, index: number, region: number): void {
  seen[index] |= region
  gaps[index] |= region
  marks[index >> 5] |= 1 << (index & 31)
}

/** Fills `next`, and leaves `frontier` empty for reuse. */
function expandLayer(search: TableSearch, { gaps, marks }: Layer, next: Layer, depth: number): void {
  for (let word = 0; word < marks.length; word++) {
    for (let bits = marks[word]; bits !== 0; bits &= bits - 1) {
      const index = word * 32 + 31 - Math.clz32(bits & -bits)
      expandPlacement(search, index, gaps[index], next, depth)
    }
  }
  gaps.fill(0)
  marks.fill(0)
}

function expandPlacement(search: TableSearch, index: number, gaps: number, next: Layer, depth: number): void {
  const { table, indexBits, adjacent, regions, seen } = search
  const free = freeCells(search, index)
  for (let shift = 0; shift < indexBits; shift += CELL_BITS) {
    const from = (index >> shift) & 15
    const vacated = 1 << from
    for (let targets = adjacent[from] & gaps; targets !== 0; targets &= targets - 1) {
      const target = targets & -targets
      const moved = index + ((31 - Math.clz32(target) - from) << shift)
      if (seen[moved] & vacated) continue
      if (seen[moved] === 0) table[moved] = depth
      const freeAfter = free ^ target ^ vacated
      reach(
        search,
        next,
        moved,
        (regions[(freeAfter << CELL_BITS) | from] ||= flood(adjacent, from, freeAfter)),
      )
    }
  }
}

function freeCells({ allCells, indexBits }: TableSearch, index: number): number {
  let free = allCells
  for (let shift = 0; shift < indexBits; shift += CELL_BITS) free ^= 1 << ((index >> shift) & 15)
  return free
}

function flood(adjacent: Uint16Array, start: number, free: number): number {
  let region = 0
  for (let open = 1 << start; open !== 0; open &= ~region) {
    const cell = 31 - Math.clz32(open)
    region |= 1 << cell
    open |= adjacent[cell] & free
  }
  return region
}
