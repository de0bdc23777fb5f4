<script setup lang="ts">
import { useHintsText } from '../../messages/features.js'
import type { HintDrawing } from './draw.js'

// What a chain's two kinds of arrow mean. It follows the hint's sentence.
defineProps<{ drawing?: HintDrawing }>()

const LINKS = [
  { meaning: 'ifFalse', isStrong: true },
  { meaning: 'ifTrue', isStrong: false },
] as const

const t = useHintsText()
</script>

<template>
  <div v-if="drawing?.hasLegend" class="pw-legend">
    <span v-for="{ meaning, isStrong } in LINKS" :key="meaning">
      <svg viewBox="2 -5 37 10" aria-hidden="true">
        <circle cx="7" r="3.5" :data-true="!isStrong || undefined" />
        <line x1="12" x2="24" :stroke-dasharray="isStrong ? undefined : '2 2'" />
        <polygon points="29,0 23,-3 23,3" />
        <circle cx="34" r="3.5" :data-true="isStrong || undefined" />
      </svg>
      <span>{{ t(meaning) }}</span>
    </span>
  </div>
</template>
