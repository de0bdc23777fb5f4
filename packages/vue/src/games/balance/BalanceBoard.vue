<script setup lang="ts">
import type { BalanceState } from '@puzzle-widgets/core/internal/balance'
import { computed } from 'vue'
import type { GridInput } from '../../kit.js'
import type { BalanceDrawing } from './drawing.js'
import BalanceGrid from './BalanceGrid.vue'

const props = defineProps<{ input: GridInput<BalanceState>; drawing?: BalanceDrawing }>()

const state = computed(() => props.input.state())
</script>

<template>
  <BalanceGrid v-if="state" :state="state" :input="input" :drawing="drawing" />
</template>
