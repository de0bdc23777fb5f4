import { choosePicture, uniqueId, watchPicture } from '@puzzle-widgets/core/internal/saves'
import { computed, shallowRef, watch } from 'vue'
import { findAccount } from '../../../../storage/connect.js'
import { settingsGroup } from '../../../../storage/settings.js'
import type { SlidingCard } from '../../card/useSlidingCard.js'

/** The picture that the player has picked, as a `data:` URL. */
export function useOwnPicture({ game, features }: SlidingCard) {
  const account = computed(() => findAccount(game.options()))
  const setting = computed(() => (features.isOn('picture') ? game.preferences.picture : ''))
  /** What was picked in this card. It shows at once, and even if it cannot be stored. */
  const picked = shallowRef<{ id: string; url: string }>()
  const stored = shallowRef<{ url?: string }>()

  watch(
    [account, setting],
    ([from, ids], _, onCleanup) => {
      stored.value = undefined
      if (ids !== picked.value?.id) picked.value = undefined
      if (from && ids) onCleanup(watchPicture(from, ids, (url) => (stored.value = { url })))
    },
    { immediate: true },
  )

  return {
    url: computed(() => picked.value?.url ?? stored.value?.url),
    isLoading: computed(() => !!account.value && !!setting.value && !stored.value),
    isChosen: computed(() => !!picked.value || !!setting.value),
    /** Without a picture, it removes the one that there is. */
    choose(url = ''): void {
      const id = url && uniqueId()
      const path = `${settingsGroup(game.name, game.options().saveKey)}/picture`
      picked.value = url ? { id, url } : undefined
      if (account.value) void choosePicture(account.value, path, id, url)
      else game.preferences.picture = id
    },
  }
}
