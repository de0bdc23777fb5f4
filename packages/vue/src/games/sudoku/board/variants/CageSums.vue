<script setup lang="ts">
import type { SudokuState } from '@puzzle-widgets/core'
import { computed, type Ref } from 'vue'
import { useLanguage } from '../../../../i18n/language.js'
import type { CellSelection } from '../view.js'
import { sumNotes } from './sums.js'

const props = defineProps<{
  input: { selection: Readonly<Ref<CellSelection>>; isOff(): boolean }
  state?: SudokuState
}>()

const language = useLanguage()
const notes = computed(() => {
  const { state, input } = props
  return state && !input.isOff() ? sumNotes(state, [...input.selection.value.cells], language) : []
})
</script>

<template>
  <div v-if="state?.puzzle.cages" class="pw-sums" data-sums aria-live="polite" aria-atomic="true">
    <template v-for="({ label, combinations }, at) in notes" :key="at">
      <b>{{ ` ${label}` }}</b>
      <span v-for="digits in combinations" :key="digits" translate="no">{{ ` ${digits}` }}</span>
    </template>
  </div>
</template>
