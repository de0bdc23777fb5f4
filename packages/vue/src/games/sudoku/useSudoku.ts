import { shownNotes } from '@puzzle-widgets/core/internal/sudoku'
import { computed, type MaybeRefOrGetter } from 'vue'
import { withGameDefaults } from '../../game/defaults.js'
import { headless, linkToParts } from '../../game/headless.js'
import { useSudokuGame, type UseSudokuOptions } from './game/useSudokuGame.js'
import { sudokuInfo } from './info.js'

/** A game of Sudoku for an interface of your own. */
export function useSudoku(options: MaybeRefOrGetter<UseSudokuOptions> = {}) {
  const game = useSudokuGame(withGameDefaults(options, sudokuInfo))
  const { conflicts, newGame } = game
  const notes = computed(() => {
    const state = game.state.value
    return state?.values.map((_, cell) => shownNotes(state, cell)) ?? []
  })
  linkToParts(game)
  return { ...headless(game), mistakes: game.mistakes, conflicts, notes, newGame }
}
