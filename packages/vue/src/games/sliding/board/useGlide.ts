import type { SlidingPuzzle } from '@puzzle-widgets/core'
import { watch } from 'vue'
import { animate } from '../../../browser/motion.js'
import { draggedBy, translation, type TileDrag } from './view.js'

const GLIDE_MS = 130

/** The board changes at once, and each tile is then drawn catching up, so no input ever waits on a glide. */
export function useGlide(
  board: () => SlidingPuzzle,
  drag: () => TileDrag | undefined,
  cellAt: (cell: number) => HTMLElement | undefined,
): void {
  watch(
    [board, drag],
    ([{ tiles, rows, cols }, held], [before, released]) => {
      if (held || cols !== before.cols || rows !== before.rows) return
      tiles.forEach((tile, cell) => {
        if (!tile || (tile === before.tiles[cell] && !released?.cells.includes(cell))) return
        const from = before.tiles.indexOf(tile)
        const [x, y] = draggedBy(from, released)
        const across = (from % cols) - (cell % cols)
        const down = Math.floor(from / cols) - Math.floor(cell / cols)
        // A gliding tile still covers the cell that it left, and must not catch the pointer there.
        const frames = [translation(across + x, down + y), '0 0'].map((translate) => ({
          translate,
          pointerEvents: 'none',
        }))
        animate(cellAt(cell)?.firstElementChild, frames, 0, GLIDE_MS)
      })
    },
    { flush: 'post' },
  )
}
