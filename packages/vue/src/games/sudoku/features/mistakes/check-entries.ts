import { watch } from 'vue'
import { placeOf } from '../../../../grid/cells.js'
import { findMistakes, type Mistakes } from '../../game/find-mistakes.js'
import { useSudokuText } from '../../messages/board.js'
import { useSudokuPanelsText } from '../../messages/panels.js'
import type { SudokuCard } from '../../card/useSudokuCard.js'

/** Marks the wrong entries and says how many there are. It counts as a hint, and agrees with one. */
export function checkEntries(card: SudokuCard): void {
  const { game, language, say } = card
  const { markWrong } = game
  const state = game.state.value
  if (!state) return
  const t = useSudokuPanelsText(language)
  const place = (cell: number) => useSudokuText(language)('place', placeOf(cell, state.puzzle.size))

  function show({ entries, hasAny }: Mistakes): void {
    if (!game.act({ type: 'hint' })) return
    markWrong(entries)
    if (entries.length === 0) return say(() => t(hasAny ? 'onlyNotesWrong' : 'allRight'))
    say(() => t('someWrong', { count: entries.length, cells: place(entries[0]) }), 'error')
    // With several solutions an entry may be wrong only beside another, so any change may put it right.
    const values = () => game.state.value?.values
    if (!game.setup.value?.unique) watch(values, () => markWrong([]), { once: true, flush: 'sync' })
  }

  void game.positionJob.run(
    (signal) => findMistakes(game, state, signal),
    show,
    (error) => game.report(error, () => checkEntries(card)),
  )
}
