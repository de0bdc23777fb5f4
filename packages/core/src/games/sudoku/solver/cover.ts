import type { Geometry } from '../model/geometry.js'

/**
 * A grid as an exact-cover problem. An option puts a digit in a cell, and is numbered
 * `cell * size + digit - 1`. A need takes exactly one of its `size` options: each cell needs a digit,
 * and each unit needs a place for each digit. The cells' needs come first.
 */
export interface Cover {
  size: number
  optionCount: number
  needCount: number
  /** The options of need `n` start at `n * size`. */
  options: Uint16Array
  /** The needs that option `o` meets lie from `firstNeed[o]` up to `firstNeed[o + 1]`. */
  needs: Uint16Array
  firstNeed: Uint16Array
}

/** Plain loops over typed arrays, since a first board waits for this before the engine has warmed up. */
function buildCover({ size, units, unitsOf }: Geometry): Cover {
  const cellCount = size * size
  const optionCount = cellCount * size
  const needCount = cellCount + units.length * size
  const options = new Uint16Array(needCount * size)
  const needs = new Uint16Array(options.length)
  const firstNeed = new Uint16Array(optionCount + 1)
  let length = 0
  for (let cell = 0; cell < cellCount; cell++) {
    const firstOfUnits = unitsOf[cell].map((unit) => cellCount + units.indexOf(unit) * size)
    const positions = unitsOf[cell].map(({ cells }) => cells.indexOf(cell))
    for (let digit = 0; digit < size; digit++) {
      const option = cell * size + digit
      options[option] = option
      needs[length++] = cell
      for (let at = 0; at < positions.length; at++) {
        const need = firstOfUnits[at] + digit
        options[need * size + positions[at]] = option
        needs[length++] = need
      }
      firstNeed[option + 1] = length
    }
  }
  return { size, optionCount, needCount, options, needs, firstNeed }
}

const covers = new WeakMap<Geometry, Cover>()

export function coverOf(geometry: Geometry): Cover {
  let cover = covers.get(geometry)
  if (!cover) covers.set(geometry, (cover = buildCover(geometry)))
  return cover
}
