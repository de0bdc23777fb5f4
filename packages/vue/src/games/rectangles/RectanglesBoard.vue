<script setup lang="ts">
import { computed } from 'vue'
import type { RectanglesDrawing } from './drawing.js'
import RectanglesGrid from './RectanglesGrid.vue'
import type { RectanglesInput } from './useInput.js'

const props = defineProps<{ input: RectanglesInput; drawing?: RectanglesDrawing }>()

const state = computed(() => props.input.state())
</script>

<template>
  <RectanglesGrid v-if="state" :state="state" :input="input" :drawing="drawing" :draft="input.draft()" />
</template>
