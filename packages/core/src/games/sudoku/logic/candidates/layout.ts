import { geometryOf, type Geometry, type Unit } from '../../model/geometry.js'

/** Two or more cells that a box shares with a line. Masks hold positions within a unit. */
export interface Overlap {
  base: number
  cover: number
  inBase: number
  inCover: number
}

/** A geometry as tables for the finders. A unit's id is its index in `units`: rows, then columns, and so on. */
export interface Layout extends Geometry {
  boxes: readonly number[]
  /** Every other unit: rows, columns and any diagonals. */
  lines: readonly number[]
  /** Boxes, then lines: the order in which a player looks. */
  scanOrder: readonly number[]
  /** For each cell, the ids of its units: its row, its column, then any others. */
  unitIds: readonly (readonly number[])[]
  /** For each cell, its position in each of those units, as a bit. */
  positionBits: readonly (readonly number[])[]
  /** 1 at `a * cellCount + b` if the two cells are peers. */
  visibility: Uint8Array
  /** Every overlap with a box as its base, grouped by the line. */
  alongLines: readonly (readonly Overlap[])[]
  /** Every overlap with a line as its base, grouped by the box and the kind of line. */
  throughBoxes: readonly (readonly Overlap[])[]
}

function sharedPositions(unit: Unit, other: Unit): number {
  return unit.cells.reduce((mask, cell, at) => (other.cells.includes(cell) ? mask | (1 << at) : mask), 0)
}

function overlapsOf(units: readonly Unit[], bases: number[], cover: number): Overlap[] {
  return bases
    .map((base) => ({
      base,
      cover,
      inBase: sharedPositions(units[base], units[cover]),
      inCover: sharedPositions(units[cover], units[base]),
    }))
    .filter(({ inBase }) => inBase & (inBase - 1))
}

function buildLayout(geometry: Geometry): Layout {
  const { size, variant, regions, cages, units, unitsOf, peers } = geometry
  const visibility = new Uint8Array(peers.length ** 2)
  peers.forEach((seen, cell) => seen.forEach((peer) => (visibility[cell * peers.length + peer] = 1)))
  if (cages) return { ...layoutOf(geometryOf({ size, variant, regions })), cages, peers, visibility }
  const idsOf = (kind: Unit['unit']) => units.flatMap(({ unit }, id) => (unit === kind ? [id] : []))
  const boxes = idsOf('box')
  const linesByKind = [...new Set(units.map(({ unit }) => unit))].filter((kind) => kind !== 'box').map(idsOf)
  const lines = linesByKind.flat()
  return {
    ...geometry,
    boxes,
    lines,
    scanOrder: [...boxes, ...lines],
    unitIds: unitsOf.map((own) => own.map((unit) => units.indexOf(unit))),
    positionBits: unitsOf.map((own, cell) => own.map(({ cells }) => 1 << cells.indexOf(cell))),
    visibility,
    alongLines: lines.map((line) => overlapsOf(units, boxes, line)),
    throughBoxes: boxes.flatMap((box) => linesByKind.map((kind) => overlapsOf(units, kind, box))),
  }
}

const layouts = new WeakMap<Geometry, Layout>()

export function layoutOf(geometry: Geometry): Layout {
  let layout = layouts.get(geometry)
  if (!layout) layouts.set(geometry, (layout = buildLayout(geometry)))
  return layout
}

export function sees({ size, visibility }: Layout, cell: number, other: number): boolean {
  return visibility[cell * size * size + other] === 1
}
