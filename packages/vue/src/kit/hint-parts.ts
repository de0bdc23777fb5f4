import { h, type FunctionalComponent } from 'vue'
import { useGameCard, type AnyGameCard } from '../card/useGameCard.js'
import HintLinks from './HintLinks.vue'
import { useReasonedHint, type Reasoner } from './useReasonedHint.js'

/** What the first hint of a game downloads: its stages, and the link that leads through them. */
export function hintPartsOf<State, Reason>(reasoner: Reasoner<State, Reason>) {
  const useHint = (card: AnyGameCard) => useReasonedHint(card, reasoner)
  const HintLink: FunctionalComponent = () => {
    const { nextLabel, next } = useGameCard().stateOf(useHint)
    return nextLabel.value && h(HintLinks, { label: nextLabel.value, onNext: next })
  }
  return { useHint, HintLink }
}
