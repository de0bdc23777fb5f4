import { computed, watchEffect } from 'vue'
import type { FocusScope } from '../browser/focus-scope.js'
import { useElementListeners } from '../browser/lifecycle.js'
import type { AnyGame } from './useGame.js'

/** Tells a game whether its board can be seen, and when somebody uses it. */
export function useAttention(game: () => AnyGame, { root, board }: FocusScope): void {
  const boardElement = computed(() => board.value?.element)
  const isWaiting = computed(() => !!board.value?.waiting)
  const onInput = () => game().noteInput()
  useElementListeners(root, { pointerdown: onInput, pointermove: onInput, keydown: onInput }, true)

  watchEffect((onCleanup) => {
    const { views, wantsClock } = game()
    const [card, element] = [root.value, boardElement.value]
    if (!wantsClock.value || !card || !element) return
    if (isWaiting.value) {
      views.set(board, false)
      return onCleanup(() => views.delete(board))
    }
    // If it cannot be watched, the board counts as seen, which never makes a time too short.
    const watching = import('./sight.js')
      .then(({ watchSight }) => watchSight(card, element, (isSeen) => views.set(root, isSeen)))
      .catch(() => {})
    onCleanup(async () => {
      ;(await watching)?.()
      views.delete(root)
    })
  })
}
