import { defineComponent, h, onMounted, shallowRef, type Component } from 'vue'
import { useJob } from '../workers/useJob.js'
import type { LazyPart } from './features.js'
import { useGameCard } from './useGameCard.js'

/** Shows its slot until the part has loaded. A failure is reported in the card, with a retry. */
export const LazyComponent = defineComponent(
  (props: { part: LazyPart }, { attrs, slots }) => {
    const { download, moduleOf } = useGameCard()
    const { load, exported } = props.part
    const module = shallowRef<object>()
    module.value = moduleOf(load)
    const job = useJob()
    onMounted(() => module.value || download(load, (loaded: object) => (module.value = loaded), job))
    return () =>
      module.value ? h(Reflect.get(module.value, exported) as Component, attrs) : slots.default?.()
  },
  { inheritAttrs: false, props: { part: { type: null, required: true } } },
)
