import type { Shape } from './geometry.js'

/*
 * A placement of a group of tiles is an index that holds each tile's cell in four bits, the first tile
 * lowest. A set of cells is a 16-bit mask. Moving a tile from outside the group is free, so the gap is
 * tracked as the whole region that it can reach, and each placement has one mask of such regions.
 */

export const CELL_BITS = 4
export const MAX_PATTERN_CELLS = 1 << CELL_BITS

export const patternTableSize = (group: readonly number[]): number => 1 << (CELL_BITS * group.length)

/** Fills `table` with the fewest moves of the group's own tiles that bring each placement home. */
export function fillPatternTable(table: Uint8Array, { rows, cols }: Shape, group: readonly number[]): void {
  const allCells = (1 << (rows * cols)) - 1
  let firstColumn = 0
  for (let row = 0; row < rows; row++) firstColumn |= 1 << (row * cols)
  const hasLeft = allCells & ~firstColumn
  const hasRight = allCells & ~(firstColumn << (cols - 1))
  const around = (cells: number) =>
    ((cells & hasLeft) >> 1) | ((cells & hasRight) << 1) | (cells >> cols) | (cells << cols)
  const flood = (seed: number, free: number) => {
    for (let region = seed; ;) {
      const grown = (region | around(region)) & free
      if (grown === region) return region
      region = grown
    }
  }
  const indexBits = CELL_BITS * group.length
  const freeCells = (index: number) => {
    let free = allCells
    for (let shift = 0; shift < indexBits; shift += CELL_BITS) free ^= 1 << ((index >> shift) & 15)
    return free
  }

  const seen = new Uint16Array(table.length)
  const expand = (frontier: Uint16Array, next: Uint16Array, depth: number) => {
    let grew = false
    for (let index = 0; index < frontier.length; index++) {
      const gaps = frontier[index]
      if (gaps === 0) continue
      frontier[index] = 0
      const free = freeCells(index)
      for (let shift = 0; shift < indexBits; shift += CELL_BITS) {
        const from = (index >> shift) & 15
        const vacated = 1 << from
        for (let targets = around(vacated) & gaps; targets !== 0; targets &= targets - 1) {
          const target = targets & -targets
          const moved = index + ((31 - Math.clz32(target) - from) << shift)
          const known = seen[moved]
          if (known & vacated) continue
          if (known === 0) table[moved] = depth
          const region = flood(vacated, free ^ target ^ vacated)
          seen[moved] = known | region
          next[moved] |= region
          grew = true
        }
      }
    }
    return grew
  }

  const layers = [new Uint16Array(table.length), new Uint16Array(table.length)]
  const goal = group.reduce((index, tile, place) => index | ((tile - 1) << (CELL_BITS * place)), 0)
  seen[goal] = layers[0][goal] = flood(1 << (rows * cols - 1), freeCells(goal))
  for (let depth = 1; expand(layers[0], layers[1], depth); depth++) layers.reverse()
}
