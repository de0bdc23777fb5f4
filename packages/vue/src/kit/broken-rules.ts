import { computed, shallowRef, watch } from 'vue'
import type { Play } from './play.js'

export interface BrokenRule {
  /** The cells to mark. */
  cells: readonly number[]
  text(): string
}

/** A tap that is on its way to another mark, or a line that is about to turn back, is no mistake yet. */
const GRACE_MS = 700

const keyOf = ({ cells }: BrokenRule) => String(cells)

/** The rules that are broken, once the player has left them so for a moment. One that is mended goes at once. */
export function useBrokenRules<State>(play: Play<State, never>, find: (state: State) => BrokenRule[]) {
  const broken = computed(() => {
    const state = play.state()
    return state === undefined ? [] : find(state)
  })
  const ripe = shallowRef<string[]>([])

  watch(
    broken,
    (rules, _, onCleanup) => {
      ripe.value = ripe.value.filter((key) => rules.some((rule) => keyOf(rule) === key))
      const fresh = rules.find((rule) => !ripe.value.includes(keyOf(rule)))
      if (!fresh) return
      const timer = setTimeout(() => {
        ripe.value = rules.map(keyOf)
        if (play.isPlayable()) play.say(fresh.text, 'spoken')
      }, GRACE_MS)
      onCleanup(() => clearTimeout(timer))
    },
    { immediate: true, flush: 'post' },
  )

  return computed(() => broken.value.filter((rule) => ripe.value.includes(keyOf(rule))))
}
