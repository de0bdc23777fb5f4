import type { Direction, Run } from '@puzzle-widgets/core/internal'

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
  /** The cell that has the tab stop. */
  cursor: number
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
