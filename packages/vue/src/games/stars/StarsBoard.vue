<script setup lang="ts">
import { computed } from 'vue'
import type { StarsDrawing } from './drawing.js'
import StarsGrid from './StarsGrid.vue'
import type { StarsInput } from './useInput.js'

const props = defineProps<{ input: StarsInput; drawing?: StarsDrawing }>()

const state = computed(() => props.input.state())
</script>

<template>
  <StarsGrid
    v-if="state"
    :state="state"
    :input="input"
    :drawing="drawing"
    :crosses-itself="input.crossesItself()"
  />
</template>
