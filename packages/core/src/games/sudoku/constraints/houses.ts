// A house, or unit, is a set of cells that holds every digit once. Each kind is described here, and a variant
// lists the kinds that it has.

export type UnitKind = 'row' | 'column' | 'box' | 'diagonal'

export interface Houses {
  unit: UnitKind
  count(size: number): number
  /** The cell at a position, from 0, in the house with this index. */
  cellAt(size: number, index: number, position: number): number
}

/** As near to a square as the size allows, and never taller than wide. */
export function boxShape(size: number): { height: number; width: number } {
  const height = Math.floor(Math.sqrt(size))
  return { height, width: size / height }
}

export const ROWS: Houses = {
  unit: 'row',
  count: (size) => size,
  cellAt: (size, index, position) => index * size + position,
}

export const COLUMNS: Houses = {
  unit: 'column',
  count: (size) => size,
  cellAt: (size, index, position) => position * size + index,
}

export const BOXES: Houses = {
  unit: 'box',
  count: (size) => size,
  cellAt(size, index, position) {
    const { height, width } = boxShape(size)
    const row = index - (index % height) + Math.floor(position / width)
    return row * size + (index % height) * width + (position % width)
  },
}

export const DIAGONALS: Houses = {
  unit: 'diagonal',
  count: () => 2,
  cellAt: (size, index, position) => position * size + (index === 0 ? position : size - 1 - position),
}
