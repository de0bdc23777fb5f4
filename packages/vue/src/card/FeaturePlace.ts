import { h, type FunctionalComponent, type VNode } from 'vue'
import { isLazy, type Feature, type Place } from './features.js'
import { LazyComponent } from './LazyComponent.js'
import { useGameCard, type AnyGameCard } from './useGameCard.js'

/** What one feature shows in a place, if anything. */
export function partIn(place: Place, feature: Feature<AnyGameCard>, card: AnyGameCard, attrs = {}): VNode[] {
  const part = feature.places?.[place]
  const props = { ...attrs, key: card.features.all.indexOf(feature) }
  if (!part) return []
  if (!isLazy(part)) return [h(part, props)]
  return !part.when || part.when(card as never) ? [h(LazyComponent, { ...props, part })] : []
}

/** Whatever the card's features put in one place, in the order of their list. Each is given the attributes. */
export const FeaturePlace: FunctionalComponent<{ name: Place } & Record<string, unknown>> = (
  props,
  { attrs },
) => {
  const card = useGameCard()
  return card.features.thatAreOn().flatMap((feature) => partIn(props.name, feature, card, attrs))
}
FeaturePlace.props = ['name']
FeaturePlace.inheritAttrs = false
