<script setup lang="ts">
import { useFramePanelsText } from '../../messages/panels.js'
import { useGameCard } from '../useGameCard.js'
import BoardPanel from './BoardPanel.vue'

const t = useFramePanelsText()
const { discardKind, confirmDiscard, close } = useGameCard()
</script>

<template>
  <BoardPanel centered :title="t(`${discardKind}Title`)" @close="close">
    <p class="pw-note">{{ t(discardKind === 'reveal' ? 'revealText' : 'leaveText') }}</p>
    <div class="pw-actions">
      <button type="button" class="pw-button" data-action="cancel" @click="close">
        {{ t('keepPlaying') }}
      </button>
      <button type="button" class="pw-button pw-primary" data-action="confirm" @click="confirmDiscard">
        {{ t(discardKind) }}
      </button>
    </div>
  </BoardPanel>
</template>
