import type { Pieces } from '@puzzle-widgets/core/internal/path'
import { columnOf, rowOf, type Pair } from '@puzzle-widgets/core/kit'
import type { Spotlight } from '../../kit.js'

export interface PathDrawing extends Spotlight {
  /** Where the line is to go. */
  way?: readonly number[]
  /** What a hint tries out, and what follows from that. */
  supposed?: Pieces
  forced?: Pieces
}

// SVG paths, in units of one cell.

const centreOf = (cell: number, size: number) => [columnOf(cell, size) + 0.5, rowOf(cell, size) + 0.5]

function middleOf([one, other]: Pair, size: number): string {
  const [from, to] = [centreOf(one, size), centreOf(other, size)]
  return `${(from[0] + to[0]) / 2} ${(from[1] + to[1]) / 2}`
}

/** Through the cells' centres. A single cell gives a dot. */
export const linePath = (cells: readonly number[], size: number): string =>
  cells.length > 0 ? `M${cells.map((cell) => centreOf(cell, size).join(' ')).join('L')}h0` : ''

export const piecesPath = (pairs: readonly Pair[], size: number): string =>
  pairs.map((pair) => linePath(pair, size)).join('')

export const wallsPath = (pairs: readonly Pair[], size: number): string =>
  pairs
    .map((pair) => `M${middleOf(pair, size)}${Math.abs(pair[0] - pair[1]) === 1 ? 'm0-.5v1' : 'm-.5 0h1'}`)
    .join('')

/** A small cross between each two cells. */
export const crossesPath = (pairs: readonly Pair[], size: number): string =>
  pairs.map((pair) => `M${middleOf(pair, size)}m-.1-.1l.2.2m0-.2l-.2.2`).join('')
