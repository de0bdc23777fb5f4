<script setup lang="ts">
import { BOT_STRENGTHS } from '@puzzle-widgets/core/internal'
import BoardPanel from '../frame/BoardPanel.vue'
import ChoiceGroup from '../frame/ChoiceGroup.vue'
import { usePanelText } from '../frame/panel-text.js'
import { useFrame } from '../frame/useFrame.js'
import { useOpponentText } from './text.js'

const t = useOpponentText()
const panelText = usePanelText()
const { game, close } = useFrame()

function choose(strength: string): void {
  game.preferences.opponent = strength
  close()
}
</script>

<template>
  <BoardPanel :title="panelText('opponent')" @close="close">
    <p class="pw-note">{{ t('about') }}</p>
    <ChoiceGroup
      :label="t('strength')"
      :options="BOT_STRENGTHS"
      :chosen="game.opponent.value"
      :name="t"
      @choose="choose"
    />
    <button
      v-if="game.opponent.value"
      type="button"
      class="pw-button"
      data-action="alone"
      @click="choose('')"
    >
      {{ t('alone') }}
    </button>
  </BoardPanel>
</template>
