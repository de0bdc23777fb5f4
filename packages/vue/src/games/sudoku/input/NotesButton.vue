<script setup lang="ts">
import { Pencil } from 'lucide'
import IconButton from '../../../controls/IconButton.vue'
import { useSudokuText } from '../messages/board.js'
import type { CellInput } from './useCellInput.js'

defineProps<{ input: CellInput }>()

const t = useSudokuText()
</script>

<template>
  <IconButton
    v-if="input.hasNotes()"
    action="notes"
    :icon="Pencil"
    :label="t('notes')"
    :off="input.isOff()"
    :aria-pressed="input.notesMode.value"
    @press="input.toggleNotes"
  />
  <component :is="input.extras.value.Pens" v-if="input.extras?.value" />
</template>
