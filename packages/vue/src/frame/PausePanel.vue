<script setup lang="ts">
import { Pause } from 'lucide'
import { AppIcon } from './AppIcon.js'
import BoardPanel from './BoardPanel.vue'
import { usePanelText } from './panel-text.js'
import { useFrameText } from './text.js'
import { useFrame } from './useFrame.js'

const t = useFrameText()
const panelText = usePanelText()
const { paused } = useFrame().game
</script>

<template>
  <BoardPanel centered cover :title="panelText('paused')" @close="paused = false">
    <template #emblem>
      <span class="pw-emblem"><AppIcon :icon="Pause" /></span>
    </template>
    <button type="button" class="pw-button pw-primary" data-action="resume" @click="paused = false">
      {{ t('resume') }}
    </button>
  </BoardPanel>
</template>
