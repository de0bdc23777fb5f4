import { userPrefix } from '@puzzle-widgets/core/internal/saves'
import { ref, watch } from 'vue'
import type { AnyGameCard } from '../../card/useGameCard.js'
import { keepsNothing } from '../../storage/options.js'

/**
 * Whether this is the user's first look at the game. The browser remembers it, and not the store: a mere
 * visit should send a backend nothing, and leave no settings that would outrank those of a backup.
 */
export function useFirstVisit({ game, view, features }: AnyGameCard) {
  const isFirst = ref(false)

  watch(game.status, (status) => {
    const { store, userId } = game.options()
    const key = `puzzle-widgets/${userPrefix(userId)}seen/${game.name}`
    isFirst.value = false
    if (status !== 'ready' || keepsNothing(store) || !view.hasGuidedGame || !features.isOn('help')) return
    try {
      const isNew = !localStorage.getItem(key)
      localStorage.setItem(key, '1')
      isFirst.value = isNew
    } catch {
      // An offer that cannot be remembered would be made on every visit.
    }
  })
  return isFirst
}
