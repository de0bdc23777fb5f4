import { computed, shallowRef, watch } from 'vue'
import type { Card } from '../frame/useCard.js'
import type { Frame } from '../frame/useFrame.js'
import type { Translate } from '../locales/language.js'
import { useWriting } from './board/useWriting.js'
import { placeOf } from './text.js'
import type { SudokuGame } from './useSudokuGame.js'

/** A game's entries: writing them, checking them, and which of them are marked as wrong. */
export function useEntries(sudoku: SudokuGame, frame: Frame, card: Card, t: Translate<'sudoku'>) {
  const { game, puzzle, values, check, conflicts, wrongCells } = sudoku
  /** What "check my entries" found, by cell. A mark lasts until its entry changes. */
  const checked = shallowRef(new Map<number, number | undefined>())

  const shownConflicts = computed(() => (check.value === 'off' && game.setup.value ? [] : conflicts.value))
  const invalid = computed(() => [
    ...shownConflicts.value.flatMap(({ cells }) => cells),
    ...wrongCells.value.filter(
      (cell) => check.value === 'solution' || checked.value.get(cell) === values.value?.[cell],
    ),
  ])

  const write = useWriting(
    { puzzle, values, conflicts: shownConflicts, invalid, playable: game.playable, play: game.play },
    { card, t, say: frame.say },
  )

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
