<script setup lang="ts">
import { leaveToIme } from '../../../../browser/composing.js'
import { MAX_FIELD_TEXT } from './useReader.js'

defineProps<{ label: string; placeholder: string; text: string }>()
const emit = defineEmits<{ edit: [text: string, isPasted: boolean]; overflow: [text: string] }>()

function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain') ?? ''
  if (text.length <= MAX_FIELD_TEXT) return
  event.preventDefault()
  emit('overflow', text)
}

function onInput(event: Event): void {
  const { value } = event.target as HTMLTextAreaElement
  emit('edit', value, /^insertFrom(Paste|Drop)/.test((event as InputEvent).inputType))
}
</script>

<template>
  <textarea
    form=""
    :dir="text ? 'ltr' : undefined"
    spellcheck="false"
    autocapitalize="off"
    autocorrect="off"
    :aria-label="label"
    :placeholder="placeholder"
    :value="text"
    @keydown="leaveToIme"
    @paste="onPaste"
    @input="onInput"
  />
</template>
