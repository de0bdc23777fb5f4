<script setup lang="ts">
import { Redo2, Undo2 } from 'lucide'
import IconButton from './IconButton.vue'
import { useFrameText } from './text.js'
import { useFrame } from './useFrame.js'

const t = useFrameText()
const { game, panel, undo, redo } = useFrame()
</script>

<template>
  <IconButton
    action="undo"
    :icon="Undo2"
    :label="t('undo')"
    :off="!game.canUndo.value || !!panel"
    @press="undo"
  />
  <IconButton
    action="redo"
    :icon="Redo2"
    :label="t('redo')"
    :off="!game.canRedo.value || !!panel"
    @press="redo"
  />
</template>
