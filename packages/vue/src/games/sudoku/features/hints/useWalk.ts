import type { Step } from '@puzzle-widgets/core'
import { computed, ref, watch } from 'vue'
import type { Language } from '../../../../i18n/language.js'
import { useHintsText } from '../../messages/features.js'
import { drawArgument, type Position } from './draw.js'
import { walkOf } from './walk.js'

export type Walk = ReturnType<typeof useWalk>

/** Where the player is in the argument of the step on show. Before its first link and after its last, all of it shows. */
export function useWalk(subject: () => { step: Step; position: Position } | undefined, language: Language) {
  const t = useHintsText(language)
  const shown = computed(subject)
  const stops = computed(() =>
    shown.value ? walkOf(shown.value.step, shown.value.position.puzzle, language) : [],
  )
  const index = ref<number>()
  watch(shown, () => (index.value = undefined), { flush: 'sync' })

  const stop = computed(() => {
    if (index.value === undefined || !shown.value) return undefined
    const { step, position } = shown.value
    const { text, argument } = stops.value[index.value]
    const progress = { number: index.value + 1, total: stops.value.length }
    return {
      text: () => t('walking', { ...progress, sentence: text() }),
      drawing: drawArgument(argument(), step.pattern.sets, position),
    }
  })

  function move(by: number): void {
    const next = (index.value ?? -1) + by
    index.value = next in stops.value ? next : undefined
  }

  return { stop, move, isOffered: computed(() => stops.value.length > 0) }
}
