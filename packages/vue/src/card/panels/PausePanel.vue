<script setup lang="ts">
import { Pause } from 'lucide'
import { AppIcon } from '../../controls/AppIcon.js'
import { useFrameText } from '../../messages/card.js'
import { useFramePanelsText } from '../../messages/panels.js'
import { useGameCard } from '../useGameCard.js'
import BoardPanel from './BoardPanel.vue'

const t = useFrameText()
const panelText = useFramePanelsText()
const { paused } = useGameCard().game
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
