import { digitSymbol, geometryOf } from '@puzzle-widgets/core/internal'
import { computed, nextTick, shallowRef, watch } from 'vue'
import { animate, cellElement, shake } from '../frame/grid.js'
import type { Card } from '../frame/useCard.js'
import type { Frame } from '../frame/useFrame.js'
import type { Translate } from '../locales/language.js'
import { conflictText, placeOf } from './text.js'
import type { SudokuGame } from './useSudokuGame.js'

const SWEEP = [{}, { backgroundColor: 'var(--_accent-strong)' }, {}]
const SWEEP_STEP_MS = 22

/** Writing into cells, and what the player is shown and told about it. */
export function useEntries(sudoku: SudokuGame, frame: Frame, card: Card, t: Translate<'sudoku'>) {
  const { game, puzzle, values, check, conflicts, wrongCells } = sudoku
  /** What "check my entries" found, by cell. A mark lasts until its entry changes. */
  const checked = shallowRef(new Map<number, number | undefined>())
  const elementOf = (cell: number) => cellElement(card.root.value, cell)

  const shownConflicts = computed(() => (check.value === 'off' && game.setup.value ? [] : conflicts.value))
  const invalid = computed(() => [
    ...shownConflicts.value.flatMap(({ cells }) => cells),
    ...wrongCells.value.filter(
      (cell) => check.value === 'solution' || checked.value.get(cell) === values.value?.[cell],
    ),
  ])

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
    const clashes = shownConflicts.value.filter(({ cells }) => cells.includes(cell))
    if (invalid.value.includes(cell)) {
      for (const other of new Set([cell, ...clashes.flatMap(({ cells }) => cells)])) {
        shake(elementOf(other)?.firstElementChild ?? elementOf(other))
      }
      frame.say(
        () => (clashes[0] ? conflictText(t, clashes[0]) : t('wrong', { digit: digitSymbol(digit) })),
        'error',
      )
    } else if (game.playable.value && !values.value?.includes(0)) {
      frame.say(() => t('fullButWrong'), 'error')
    } else {
      sweepFinishedUnits(cell)
    }
  }

  function write(cell: number, digit: number, asNote: boolean): void {
    if (!game.playable.value) return
    if (puzzle.value?.cells[cell]) return frame.say(() => t('isGiven'))
    if (!game.play(digit ? { type: asNote ? 'note' : 'enter', cell, digit } : { type: 'erase', cell })) return
    // The cell is described, and an entry shakes, once it has been drawn.
    void nextTick(() => {
      if (!values.value || game.status.value === 'loading') return
      const name = elementOf(cell)?.getAttribute('aria-label') ?? ''
      if (game.playable.value) frame.say(() => name, 'spoken')
      if (digit && !asNote && game.status.value !== 'lost') respondToEntry(cell, digit)
    })
  }

  function checkEntries(): void {
    const wrong = wrongCells.value
    const size = puzzle.value?.size ?? 0
    frame.close()
    if (!game.act({ type: 'hint' })) return
    checked.value = new Map(wrong.map((cell) => [cell, values.value?.[cell]]))
    if (wrong.length === 0) frame.say(() => t('allRight'))
    else
      frame.say(
        () => t('someWrong', { count: wrong.length, cells: t('place', placeOf(wrong[0], size)) }),
        'error',
      )
  }

  function fillNotes(): void {
    frame.close()
    game.play({ type: 'fill-notes' })
    frame.say(() => t('notesFilled'), 'spoken')
  }

  watch(game.id, () => (checked.value = new Map()))
  return { invalid, write, checkEntries, fillNotes }
}
