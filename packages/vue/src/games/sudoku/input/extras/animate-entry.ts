import { geometryOf } from '@puzzle-widgets/core/internal/sudoku'
import { animate, shake } from '../../../../browser/motion.js'
import type { SudokuCellView } from '../../board/view.js'
import type { ExtrasContext } from './context.js'

const SWEEP = [{}, { backgroundColor: 'var(--_accent-strong)' }, {}]
const SWEEP_STEP_MS = 22

/** Shakes a mistake with all that it clashes with, or sweeps along each unit that the entry finished. */
export function animateEntry(
  { game, input, focus }: ExtrasContext,
  cell: number,
  views: SudokuCellView[],
): void {
  if (!views[cell]?.value) return
  if (views[cell].invalid) {
    const clashing = game.position().conflicts.flatMap(({ cells }) => (cells.includes(cell) ? cells : []))
    for (const other of new Set([cell, ...clashing]))
      shake(focus.cellAt(other)?.firstElementChild ?? focus.cellAt(other))
    return
  }
  if (game.isPlayable() && views.every(({ value }) => value)) return
  for (const { cells } of geometryOf(input.puzzle.value).unitsOf[cell]) {
    if (new Set(cells.map((other) => views[other].value).filter(Boolean)).size < cells.length) continue
    const from = cells.indexOf(cell)
    cells.forEach((other, index) =>
      animate(focus.cellAt(other), SWEEP, Math.abs(index - from) * SWEEP_STEP_MS, 200),
    )
  }
}
