import { h, type FunctionalComponent, type VNode } from 'vue'
import MenuItem from '../../controls/MenuItem.vue'
import { partIn } from '../FeaturePlace.js'
import type { MenuPlace } from '../features.js'
import { useGameCard, type AnyGameCard } from '../useGameCard.js'

/** The features' items and components in one group of the menu. */
export function itemsIn(place: MenuPlace, card: AnyGameCard): VNode[] {
  return card.features.thatAreOn().flatMap((feature) => {
    const item = feature.menuItem
    if (item?.place !== place) return partIn(place, feature, card)
    if (item.isShown && !item.isShown(card)) return []
    const action = item.action ?? feature.name ?? ''
    const props = { action, icon: item.icon, label: item.label(card.language, card), off: item.isOff?.(card) }
    return h(MenuItem, { ...props, key: action, onClick: () => feature.activate?.(card) })
  })
}

export const MenuGroup: FunctionalComponent<{ place: MenuPlace }> = ({ place }) =>
  itemsIn(place, useGameCard())
MenuGroup.props = ['place']
