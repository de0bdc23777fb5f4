import { computed, shallowRef, watch } from 'vue'
import type { Card } from '../frame/useCard.js'
import type { Frame } from '../frame/useFrame.js'
import type { Translate } from '../locales/language.js'
import { useWriting } from './board/useWriting.js'
import type { SudokuGame } from './useSudokuGame.js'

/** A game's entries: writing them, and which of them are marked as wrong. */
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

  function markWrong(): void {
    checked.value = new Map(wrongCells.value.map((cell) => [cell, values.value?.[cell]]))
  }

  watch(game.id, () => (checked.value = new Map()))
  return { invalid, write, markWrong }
}
