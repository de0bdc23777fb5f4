<script setup lang="ts">
import { computed } from 'vue'
import { useSudokuPanelsText } from '../../messages/panels.js'
import type { ExtrasContext } from './context.js'
import { COLOR_NAMES } from './marks.js'

const props = defineProps<{ context: ExtrasContext }>()
defineEmits<{ press: [color: number] }>()

const t = useSudokuPanelsText()
const { cells, selection, picked, isOff } = props.context.input
const current = computed(() => picked.value ?? cells.value[selection.value.cursor ?? -1]?.color)
</script>

<template>
  <div class="pw-keys pw-color-keys">
    <button
      v-for="(name, index) in COLOR_NAMES"
      :key="name"
      type="button"
      class="pw-key"
      :data-swatch="index + 1"
      :title="t(name)"
      :aria-label="t(name)"
      :aria-keyshortcuts="String(index + 1)"
      :aria-pressed="current === index + 1"
      :aria-disabled="isOff() || undefined"
      @click="isOff() || $emit('press', index + 1)"
    />
  </div>
</template>
