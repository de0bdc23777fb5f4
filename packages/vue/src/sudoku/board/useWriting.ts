import type { Conflict, Sudoku, SudokuMove } from '@puzzle-widgets/core'
import { digitSymbol, geometryOf } from '@puzzle-widgets/core/internal'
import { nextTick, type Ref } from 'vue'
import { animate, cellElement, shake } from '../../frame/grid.js'
import type { Card } from '../../frame/useCard.js'
import type { Frame } from '../../frame/useFrame.js'
import type { Translate } from '../../locales/language.js'
import { conflictText } from '../text.js'

const SWEEP = [{}, { backgroundColor: 'var(--_accent-strong)' }, {}]
const SWEEP_STEP_MS = 22

interface Board {
  puzzle: Readonly<Ref<Sudoku | undefined>>
  values: Readonly<Ref<readonly number[] | undefined>>
  /** The conflicts and the cells that are marked on the board. */
  conflicts: Readonly<Ref<Conflict[]>>
  invalid: Readonly<Ref<number[]>>
  playable: Readonly<Ref<boolean>>
  play(move: SudokuMove): boolean
}

/** Writing into cells, and what the player is shown and told about it. Digit 0 erases. */
export function useWriting(
  { puzzle, values, conflicts, invalid, playable, play }: Board,
  { card, t, say }: { card: Card; t: Translate<'sudoku'>; say: Frame['say'] },
) {
  const elementOf = (cell: number) => cellElement(card.root.value, cell)

  function sweepFinishedUnits(cell: number): void {
    if (!puzzle.value) return
    for (const { cells } of geometryOf(puzzle.value).unitsOf[cell]) {
      if (new Set(cells.map((other) => values.value?.[other]).filter(Boolean)).size < cells.length) continue
      const from = cells.indexOf(cell)
      cells.forEach((other, index) =>
        animate(elementOf(other), SWEEP, Math.abs(index - from) * SWEEP_STEP_MS, 200),
      )
    }
  }

  function respondToEntry(cell: number, digit: number): void {
    const clashes = conflicts.value.filter(({ cells }) => cells.includes(cell))
    if (invalid.value.includes(cell)) {
      for (const other of new Set([cell, ...clashes.flatMap(({ cells }) => cells)])) {
        shake(elementOf(other)?.firstElementChild ?? elementOf(other))
      }
      say(
        () => (clashes[0] ? conflictText(t, clashes[0]) : t('wrong', { digit: digitSymbol(digit) })),
        'error',
      )
    } else if (playable.value && !values.value?.includes(0)) {
      say(() => t('fullButWrong'), 'error')
    } else {
      sweepFinishedUnits(cell)
    }
  }

  return (cell: number, digit: number, asNote: boolean): void => {
    if (!playable.value) return
    const before = puzzle.value
    if (before?.cells[cell]) return say(() => t('isGiven'))
    if (!play(digit ? { type: asNote ? 'note' : 'enter', cell, digit } : { type: 'erase', cell })) return
    // The cell is described, and an entry shakes, once it has been drawn.
    void nextTick(() => {
      // A listener may have started another game.
      if (puzzle.value !== before) return
      const name = elementOf(cell)?.getAttribute('aria-label') ?? ''
      if (playable.value) say(() => name, 'spoken')
      if (digit && !asNote) respondToEntry(cell, digit)
    })
  }
}
