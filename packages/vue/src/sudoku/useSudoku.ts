import { notesAt } from '@puzzle-widgets/core'
import { computed, type MaybeRefOrGetter } from 'vue'
import { withAppDefaults } from '../frame/defaults.js'
import { headless } from '../frame/headless.js'
import { useSudokuGame, type UseSudokuOptions } from './useSudokuGame.js'

/** A game of Sudoku for an interface of your own. */
export function useSudoku(options: MaybeRefOrGetter<UseSudokuOptions> = {}) {
  const { game, conflicts, newGame, restart } = useSudokuGame(withAppDefaults(options))
  const notes = computed(() => {
    const state = game.state.value
    return state?.values.map((_, cell) => notesAt(state, cell)) ?? []
  })
  return { ...headless(game), mistakes: game.mistakes, conflicts, notes, newGame, restart }
}
