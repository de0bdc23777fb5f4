import type { Direction, Run } from '@puzzle-widgets/core/internal/sliding'
import type { GridCursor } from '../../../grid/cursor.js'

/** What the `tile` slot is given. */
export interface SlidingTileView {
  tile: number
  cell: number
  /** Whether the tile is in its place. */
  home: boolean
}

/** The run that follows the pointer, and how much of a cell it has gone. */
export type TileDrag = Run & { share: number }

/** What makes a board playable. Without it, a board is only for looking at. */
export interface TileControls {
  cursor: GridCursor
  enabled: boolean
  keysHelp: string
  drag?: TileDrag
}

export const VECTORS: Record<Direction, [x: number, y: number]> = {
  U: [0, -1],
  D: [0, 1],
  L: [-1, 0],
  R: [1, 0],
}

/** A CSS `translate`, in cells. */
export const translation = (x: number, y: number): string => `${x * 100}% ${y * 100}%`

/** How far the pointer has taken a cell's tile, in cells. */
export function draggedBy(cell: number, drag?: TileDrag): [x: number, y: number] {
  if (!drag?.cells.includes(cell)) return [0, 0]
  const [x, y] = VECTORS[drag.direction]
  return [x * drag.share, y * drag.share]
}
