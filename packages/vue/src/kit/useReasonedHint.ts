import type { Hint } from '@puzzle-widgets/core/kit'
import { computed, watch } from 'vue'
import type { AnyGameCard } from '../card/useGameCard.js'
import { useHintStages, type HintScript, type HintStage } from '../features/hints/useHintStages.js'
import type { ExplainHint, Spotlight } from './guidance.js'
import { useGridText } from './messages/grid.js'
import { usePlaces } from './places.js'

type LabelledStage = HintStage<Spotlight> & { next: 'explain' | 'apply' | 'erase' }

export interface Reasoner<State, Reason> {
  hint(state: State): Hint<Reason, unknown>
  explain: ExplainHint<Reason, State>
}

/** Hints in three stages: where to look, why, and the move. A mistake comes first, and has no reason to give. */
export function useReasonedHint<State, Reason>(
  card: AnyGameCard,
  { hint, explain }: Reasoner<State, Reason>,
) {
  const { game, language, focus } = card
  const t = useGridText(language)
  const places = usePlaces(language)

  function scriptAt(state: State): HintScript<LabelledStage> {
    const found = hint(state)
    const { moves } = found
    if (found.type === 'step') {
      const { look, why, done } = explain(found.reason, state, language)
      const stages: LabelledStage[] = [
        { ...look, next: 'explain' },
        { ...why, next: 'apply' },
      ]
      return { stages, moves, applied: done }
    }
    const { cells } = found
    const { cols } = game.definition.category(game.setup.value?.puzzle)
    const at = (key: Parameters<typeof t>[0]) => () => t(key, { cell: places.cell(cells[0], cols) })
    if (found.type === 'answer')
      return {
        stages: [{ text: at('answer'), drawing: { area: cells }, next: 'apply' }],
        moves,
        applied: at('answered'),
      }
    const text = at(cells.length > 1 ? 'mistakes' : 'mistake')
    return { stages: [{ text, drawing: { wrong: cells }, next: 'erase' }], moves, applied: () => t('erased') }
  }

  const { stage, next } = useHintStages(card, (state: State) => ({ ...scriptAt(state), isQuiet: true }))
  const nextLabel = computed(() => stage.value && t(stage.value.next))
  // The link goes with the last stage, and may have the focus.
  watch(nextLabel, () => focus.keepFocus())
  return { next, nextLabel }
}
