<script setup lang="ts">
import type { SudokuState } from '@puzzle-widgets/core'
import { NotebookPen } from 'lucide'
import IconButton from '../../../controls/IconButton.vue'
import type { RemoteGame } from '../../../game/registration.js'
import type { Say } from '../../../game/board-context.js'
import NotesButton from '../input/NotesButton.vue'
import type { CellInput } from '../input/useCellInput.js'
import { useSudokuText } from '../messages/board.js'

const props = defineProps<{ input: CellInput; game: RemoteGame<SudokuState>; say: Say }>()

const t = useSudokuText()

function fillNotes(): void {
  props.game.play({ type: 'fill-notes' })
  props.say(() => t('notesFilled'), 'spoken')
}
</script>

<template>
  <NotesButton :input="input" />
  <IconButton
    action="fill-notes"
    :icon="NotebookPen"
    :label="t('fillNotes')"
    :off="input.isOff()"
    @press="fillNotes"
  />
</template>
