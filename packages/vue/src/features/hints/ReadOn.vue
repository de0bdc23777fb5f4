<script setup lang="ts">
import { ChevronDown, ChevronUp } from 'lucide'
import { ref, watch } from 'vue'
import { useStyles } from '../../browser/styles.js'
import IconLink from './IconLink.vue'
import css from './read-on.css?inline'

// Lets a message that is too long for its line take the rows next to it, so that the board keeps its size.
const props = defineProps<{ text?: string; label: string }>()

useStyles(css)
const anchor = ref<HTMLElement>()
const isOffered = ref(false)
const isUnfolded = ref(false)

function measure(words: Element): void {
  const play = words.closest('.pw-play')
  const below = (play?.getBoundingClientRect().bottom ?? 0) - words.getBoundingClientRect().bottom
  const hasRoom = (below > 20 || !!play?.matches('.pw-compact')) && !words.closest('[data-shape=wide]')
  isOffered.value = isUnfolded.value || (hasRoom && words.scrollHeight > words.clientHeight + 1)
}

watch(
  () => props.text,
  () => (isUnfolded.value = isOffered.value = false),
)
watch(
  [anchor, () => props.text],
  (_, __, onCleanup) => {
    const words = anchor.value?.closest('.pw-messages')?.querySelector('.pw-words')
    if (!words || !globalThis.ResizeObserver) return
    measure(words)
    // Measuring may resize the words, which an observer's own callback must not do.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => measure(words)))
    observer.observe(words)
    onCleanup(() => observer.disconnect())
  },
  { flush: 'post' },
)
</script>

<template>
  <span ref="anchor" class="pw-read-on">
    <IconLink
      v-if="isOffered"
      action="read-on"
      :aria-expanded="isUnfolded"
      :icon="isUnfolded ? ChevronUp : ChevronDown"
      :label="label"
      @click="isUnfolded = !isUnfolded"
    />
  </span>
</template>
