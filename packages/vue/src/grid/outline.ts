// The outlines of sets of cells. A cell is 100 units wide, since browsers set very small text badly.

import type { GridSize } from './cells.js'

export const CELL = 100

export type Point = [x: number, y: number]

/** Clockwise, from east. Whoever walks a border clockwise has the inside in the next direction. */
const HEADINGS: Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
]

const turn = (heading: number, quarters: number) => (heading + quarters) % 4

/** The cell next to `cell`, or -1 off the board. */
function neighbour(cell: number, heading: number, { rows, cols }: GridSize): number {
  const x = (cell % cols) + HEADINGS[heading][0]
  const y = Math.floor(cell / cols) + HEADINGS[heading][1]
  return Math.min(x, y) < 0 || x >= cols || y >= rows ? -1 : y * cols + x
}

export const cornerOf = (cell: number, { cols }: GridSize): Point => [
  (cell % cols) * CELL,
  Math.floor(cell / cols) * CELL,
]

/** The groups that hang together by their sides. Each starts with its first cell in reading order. */
export function partsOf(cells: readonly number[], size: GridSize): number[][] {
  const left = new Set([...cells].sort((a, b) => a - b))
  const parts = []
  for (const first of left) {
    left.delete(first)
    const part = [first]
    for (const cell of part)
      part.push(...HEADINGS.map((_, to) => neighbour(cell, to, size)).filter((next) => left.delete(next)))
    parts.push(part)
  }
  return parts
}

/** The corners of each border, `inset` units inside it. The first border ends at the first cell's top left. */
export function bordersOf(cells: readonly number[], size: GridSize, inset: number): Point[][] {
  const isInside = (cell: number) => cells.includes(cell)
  const walked = new Set<number>()

  function walk(start: number, startHeading: number): Point[] {
    const corners: Point[] = []
    let [cell, heading] = [start, startHeading]
    while (!walked.has(cell * 4 + heading)) {
      walked.add(cell * 4 + heading)
      const [forward, outward] = [HEADINGS[heading], HEADINGS[turn(heading, 3)]]
      const cornerAt = (ahead: number) =>
        cornerOf(cell, size).map(
          (at, axis) => at + CELL / 2 + forward[axis] * ahead + outward[axis] * (CELL / 2 - inset),
        ) as Point
      const next = neighbour(cell, heading, size)
      const diagonal = neighbour(next, turn(heading, 3), size)
      if (!isInside(next)) {
        corners.push(cornerAt(CELL / 2 - inset))
        heading = turn(heading, 1)
      } else if (isInside(diagonal)) {
        corners.push(cornerAt(CELL / 2 + inset))
        ;[cell, heading] = [diagonal, turn(heading, 3)]
      } else cell = next
    }
    return corners
  }

  return [...cells]
    .sort((a, b) => a - b)
    .flatMap((cell) =>
      HEADINGS.map((_, heading) =>
        isInside(neighbour(cell, turn(heading, 3), size)) ? [] : walk(cell, heading),
      ),
    )
    .filter((corners) => corners.length > 0)
}

export const closedPath = (borders: Point[][]): string =>
  borders.map((corners) => `M${corners.join(' ')}Z`).join('')
