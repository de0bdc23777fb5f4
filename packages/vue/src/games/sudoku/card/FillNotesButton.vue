<script setup lang="ts">
import { NotebookPen } from 'lucide'
import IconButton from '../../../controls/IconButton.vue'
import { useSudokuText } from '../messages/board.js'
import type { SudokuBoardInput } from './useBoardInput.js'

const props = defineProps<{ input: SudokuBoardInput }>()

const t = useSudokuText()
const { play, say } = props.input.play

function fillNotes(): void {
  play({ type: 'fill-notes' })
  say(() => t('notesFilled'), 'spoken')
}
</script>

<template>
  <IconButton
    action="fill-notes"
    :icon="NotebookPen"
    :label="t('fillNotes')"
    :off="input.isOff()"
    @press="fillNotes"
  />
</template>
