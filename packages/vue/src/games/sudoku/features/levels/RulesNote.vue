<script setup lang="ts">
import type { SudokuVariant } from '@puzzle-widgets/core'
import { useSudokuPanelsText } from '../../messages/panels.js'

defineProps<{ settings: { variant: SudokuVariant } }>()

const t = useSudokuPanelsText()
</script>

<template>
  <p class="pw-note" aria-live="polite">{{ t(`${settings.variant}Rules`) }}</p>
</template>
