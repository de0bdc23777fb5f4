<script setup lang="ts">
import { Redo2, Undo2 } from 'lucide'
import IconButton from '../controls/IconButton.vue'
import { useHistory } from '../game/useHistory.js'
import { useFrameText } from '../messages/card.js'

defineProps<{ history: ReturnType<typeof useHistory>; canUndo: boolean; canRedo: boolean }>()

const t = useFrameText()
</script>

<template>
  <IconButton action="undo" :icon="Undo2" :label="t('undo')" :off="!canUndo" @press="history.undo" />
  <IconButton action="redo" :icon="Redo2" :label="t('redo')" :off="!canRedo" @press="history.redo" />
</template>
