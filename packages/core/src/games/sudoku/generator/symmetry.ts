import { range } from '../../../game/range.js'

export const SYMMETRIES = ['none', 'rotational', 'mirror', 'diagonal'] as const

/** How the clues map onto themselves: by a half turn, left to right, or across the main diagonal. */
export type SudokuSymmetry = (typeof SYMMETRIES)[number]

function partnerOf(cell: number, size: number, symmetry: SudokuSymmetry): number {
  const row = Math.floor(cell / size)
  const column = cell % size
  if (symmetry === 'rotational') return size * size - 1 - cell
  if (symmetry === 'mirror') return row * size + size - 1 - column
  return symmetry === 'diagonal' ? column * size + row : cell
}

/** The groups of one or two cells that are clues together or blank together. */
export function orbitsOf(size: number, symmetry: SudokuSymmetry): number[][] {
  return range(size * size).flatMap((cell) => {
    const partner = partnerOf(cell, size, symmetry)
    if (partner < cell) return []
    return [partner === cell ? [cell] : [cell, partner]]
  })
}
