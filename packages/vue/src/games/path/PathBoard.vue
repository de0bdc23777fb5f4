<script setup lang="ts">
import type { PathState } from '@puzzle-widgets/core/internal/path'
import { computed } from 'vue'
import type { GridInput } from '../../kit.js'
import type { PathDrawing } from './drawing.js'
import PathGrid from './PathGrid.vue'

const props = defineProps<{ input: GridInput<PathState>; drawing?: PathDrawing }>()

const state = computed(() => props.input.state())
</script>

<template>
  <PathGrid v-if="state" :state="state" :input="input" :drawing="drawing" />
</template>
