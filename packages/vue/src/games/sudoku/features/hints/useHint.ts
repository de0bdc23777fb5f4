import type { SudokuState } from '@puzzle-widgets/core'
import { computed, watch } from 'vue'
import { useHintStages } from '../../../../features/hints/useHintStages.js'
import type { SudokuCard } from '../../card/useSudokuCard.js'
import { struckIn } from '../../game/struck.js'
import { useWalk } from './useWalk.js'

/** Sudoku's hints. The worker and the wording load on first use. */
export function useHint(card: SudokuCard) {
  async function fetchScript(state: SudokuState, signal: AbortSignal) {
    const position = { puzzle: state.puzzle, values: state.values, eliminated: struckIn(state) }
    const [hint, { scriptFor }] = await Promise.all([
      card.game.worker.run('hint', position, signal),
      card.language.loadModule(() => import('./script.js')),
    ])
    return scriptFor(hint, position, card.language)
  }

  const { script, stage, isOpening, next, carryOut, finish } = useHintStages(card, fetchScript)
  const nextLabel = computed(() => stage.value?.nextLabel())
  const walk = useWalk(() => stage.value?.explains, card.language)

  watch(walk.stop, (now) => (card.drawing.value = (now ?? stage.value)?.drawing), { flush: 'sync' })
  watch(walk.stop, (now) => stage.value && card.say((now ?? stage.value).text))
  watch([nextLabel, walk.stop], () => card.focus.keepFocus())

  return {
    next,
    walk,
    script,
    isOpening,
    nextLabel,
    rewind: () => script.value?.mistake?.rewind(card.game, finish),
    rewindLabel: computed(() => script.value?.mistake?.rewindLabel()),
    fillSingles: () => script.value?.singles && carryOut(script.value.singles),
  }
}
