// Where each cage's dashes and sum go.

import type { Sudoku } from '@puzzle-widgets/core'
import { range } from '@puzzle-widgets/core/internal'
import { bordersOf, closedPath, cornerOf, partsOf, type Point } from '../../../../grid/outline.js'

const INSET = 9
/** A cage that overlaps others lies this much further in for each, up to the deepest level. */
const LEVEL_INSET = 7
const DEEPEST_LEVEL = 3
const LABEL = { left: 7, baseline: 27, bottom: 33, figure: 19, gap: 2 }

interface Label {
  text: string
  x: number
  y: number
}

interface CageShape {
  area: string
  /** As `area`, but open where a label stands. */
  outline: string
  labels: Label[]
  level: number
}

/** Ties together the pieces of something that is scattered: a, b … z, aa. */
const tagOf = (index: number) => String.fromCharCode(97 + (index % 26)).repeat(1 + Math.floor(index / 26))

/** The first border, less its last corner. */
function openPath([outer, ...holes]: Point[][], fromX: number, toY: number): string {
  const [x, y] = outer[outer.length - 1]
  const corners = [[Math.min(fromX, outer[0][0]), y], ...outer.slice(0, -1), [x, Math.max(toY, y)]]
  return `M${corners.join(' ')}${closedPath(holes)}`
}

export function cageShapes({ size, cages = [] }: Sudoku): CageShape[] {
  const grid = { rows: size, cols: size }
  const levelsAt = range(size * size).map((): number[] => [])
  /** How much of each cell's top edge the labels take. */
  const taken = range(size * size).map(() => LABEL.left)
  let scattered = 0

  const placed = cages.map(({ sum, cells }) => {
    const isFree = (level: number) => cells.every((cell) => !levelsAt[cell].includes(level))
    const level = range(DEEPEST_LEVEL).find(isFree) ?? DEEPEST_LEVEL
    for (const cell of cells) levelsAt[cell].push(level)
    const parts = partsOf(cells, grid)
    const tag = parts.length > 1 ? tagOf(scattered++) : ''
    const labels = parts.flatMap(([first], index) => {
      const own = (index === 0 ? (sum ?? '') : '') + tag
      const text = own && taken[first] > LABEL.left ? `/${own}` : own
      const [x, y] = cornerOf(first, grid)
      const label = { text, x: x + taken[first], y: y + LABEL.baseline }
      if (text) taken[first] += text.length * LABEL.figure + LABEL.gap
      return text ? [label] : []
    })
    return { level, parts, labels }
  })

  return placed.map(({ level, parts, labels }) => {
    const borders = parts.map((part) => bordersOf(part, grid, INSET + level * LEVEL_INSET))
    const outlines = parts.map(([first], index) => {
      const [x, y] = cornerOf(first, grid)
      return taken[first] > LABEL.left
        ? openPath(borders[index], x + taken[first], y + LABEL.bottom)
        : closedPath(borders[index])
    })
    return { level, labels, area: closedPath(borders.flat()), outline: outlines.join('') }
  })
}

/** Borders cannot show which pieces make a scattered region, so each piece bears the region's number. */
export function regionLabels({ size, regions }: Sudoku): Label[] {
  const grid = { rows: size, cols: size }
  return range(regions ? size : 0).flatMap((region) => {
    const parts = partsOf(
      range(size * size).filter((cell) => regions?.[cell] === region),
      grid,
    )
    return (parts.length > 1 ? parts : []).map(([first]) => {
      const [x, y] = cornerOf(first, grid)
      return { text: String(region + 1), x: x + 78, y: y + LABEL.baseline }
    })
  })
}
