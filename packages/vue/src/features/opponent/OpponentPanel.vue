<script setup lang="ts">
import { BOT_STRENGTHS } from '@puzzle-widgets/core/internal'
import { computed } from 'vue'
import BoardPanel from '../../card/panels/BoardPanel.vue'
import { useGameCard } from '../../card/useGameCard.js'
import ChoiceGroup from '../../controls/ChoiceGroup.vue'
import { useFrameText } from '../../messages/card.js'
import { useOpponentText } from '../../messages/panels.js'
import { useOpponent } from './useOpponent.js'

const t = useOpponentText()
const frameText = useFrameText()
const { close, stateOf } = useGameCard()
const opponent = stateOf(useOpponent)
const isForNextGame = computed(opponent.isSettled)
const chosen = computed(() => (isForNextGame.value ? opponent.wanted : opponent.strength).value)

function choose(strength: string): void {
  opponent.choose(strength)
  close()
}
</script>

<template>
  <BoardPanel :title="frameText('opponent')" @close="close">
    <p class="pw-note">{{ t('about') }}</p>
    <p v-if="isForNextGame" class="pw-note">{{ t('nextGame') }}</p>
    <ChoiceGroup
      :label="t('strength')"
      :options="BOT_STRENGTHS"
      :chosen="chosen"
      :name="t"
      @choose="choose"
    />
    <button v-if="chosen" type="button" class="pw-button" data-action="alone" @click="choose('')">
      {{ t('alone') }}
    </button>
  </BoardPanel>
</template>
