<script setup lang="ts">
import { PuzzleError } from '@puzzle-widgets/core'
import { LoaderCircle } from 'lucide'
import { computed, onUnmounted, onUpdated, ref, watch } from 'vue'
import { AppIcon } from '../controls/AppIcon.js'
import LinkButton from '../controls/LinkButton.vue'
import type { Message } from '../game/board-context.js'
import type { Notice } from '../game/useGameLife.js'
import { useFrameText } from '../messages/card.js'
import { ErrorWords } from './ErrorWords.js'

const props = defineProps<{
  message?: Message
  notice?: Notice
  warning?: PuzzleError
  working?: boolean
  cancellable?: boolean
}>()
defineEmits<{ cancel: [] }>()
defineSlots<{ default?(): unknown; text?(): unknown; counter?(): unknown }>()

const LONG_TEXT = 60

const t = useFrameText()
const words = ref<HTMLElement>()
let overflows = false
const text = computed(() => (props.working ? t('working') : props.message?.text()))
const isLong = computed(() => props.notice || props.warning || (text.value?.length ?? 0) > LONG_TEXT)

// The line never grows, so a text that is too long for it scrolls, and has to be reachable by keyboard.
function measure(): void {
  const box = words.value
  overflows = !!box && box.scrollHeight > box.clientHeight + 1
  // Not by the template, since an update would observe again from within the observer's own callback.
  if (overflows) box?.setAttribute('tabindex', '0')
  else box?.removeAttribute('tabindex')
}

// Measuring at once would lay the card out an extra time for each move. An observer answers after the frame's layout.
const observer = globalThis.ResizeObserver && new ResizeObserver(measure)
onUpdated(() => {
  observer?.disconnect()
  if (words.value) observer?.observe(words.value, { box: 'border-box' })
})
onUnmounted(() => observer?.disconnect())
watch(text, () => overflows && words.value && (words.value.scrollTop = 0))
</script>

<template>
  <div class="pw-messages" :class="{ 'pw-long': isLong }">
    <slot name="counter" />
    <AppIcon v-if="working" class="pw-spinner" :icon="LoaderCircle" />
    <div ref="words" class="pw-words">
      <div v-if="warning && !notice" role="alert" class="pw-warning"><ErrorWords :error="warning" /></div>
      <div role="status" :data-tone="working ? undefined : notice ? 'spoken' : message?.tone">{{ text }}</div>
      <div v-if="notice && !working" role="alert" data-tone="error"><ErrorWords :error="notice.error" /></div>
      <slot v-else-if="!working" name="text" />
    </div>
    <div class="pw-links-row">
      <LinkButton
        v-if="working && cancellable"
        action="cancel"
        :label="t('cancel')"
        @click="$emit('cancel')"
      />
      <LinkButton v-if="!working && notice?.retry" action="retry" :label="t('retry')" @click="notice.retry" />
      <slot v-if="!working && !notice" />
    </div>
  </div>
</template>
