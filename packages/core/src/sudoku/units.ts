import { range } from '../game/range.js'
import type { Sudoku, SudokuSize, SudokuVariant, UnitKind, UnitId } from './types.js'

/** Cells that must hold every digit once. */
export interface Unit extends UnitId {
  cells: readonly number[]
}

/** All that the algorithms know about a size and variant. */
export interface Geometry {
  size: SudokuSize
  variant: SudokuVariant
  /** Rows, then columns, then boxes, then diagonals. */
  units: readonly Unit[]
  /** For each cell, the units that hold it. */
  unitsOf: readonly (readonly Unit[])[]
  /** For each cell, the other cells that share a unit with it. */
  peers: readonly (readonly number[])[]
}

const BOX_HEIGHT: Record<SudokuSize, number> = { 4: 2, 6: 2, 9: 3, 12: 3, 16: 4 }

const UNIT_KINDS: Record<SudokuVariant, readonly UnitKind[]> = {
  latin: ['row', 'column'],
  classic: ['row', 'column', 'box'],
  diagonal: ['row', 'column', 'box', 'diagonal'],
}

export function boxShape(size: SudokuSize): { height: number; width: number } {
  return { height: BOX_HEIGHT[size], width: size / BOX_HEIGHT[size] }
}

function cellAt(size: SudokuSize, { unit, index }: UnitId, position: number): number {
  if (unit === 'row') return index * size + position
  if (unit === 'column') return position * size + index
  if (unit === 'diagonal') return position * size + (index === 0 ? position : size - 1 - position)
  const { height, width } = boxShape(size)
  const row = index - (index % height) + Math.floor(position / width)
  return row * size + (index % height) * width + (position % width)
}

function buildGeometry(size: SudokuSize, variant: SudokuVariant): Geometry {
  const units = UNIT_KINDS[variant].flatMap((unit) =>
    range(unit === 'diagonal' ? 2 : size).map((index) => ({
      unit,
      index,
      cells: range(size).map((position) => cellAt(size, { unit, index }, position)),
    })),
  )
  const unitsOf = range(size * size).map((cell) => units.filter(({ cells }) => cells.includes(cell)))
  const peers = unitsOf.map((own, cell) =>
    [...new Set(own.flatMap(({ cells }) => cells))].filter((peer) => peer !== cell),
  )
  return { size, variant, units, unitsOf, peers }
}

const geometries = new Map<string, Geometry>()

/** The same object for every puzzle of a size and variant, so it can key other caches. */
export function geometryOf({ size, variant }: Pick<Sudoku, 'size' | 'variant'>): Geometry {
  const key = variant + size
  let geometry = geometries.get(key)
  if (!geometry) geometries.set(key, (geometry = buildGeometry(size, variant)))
  return geometry
}
