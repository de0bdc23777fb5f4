<script setup lang="ts">
import { CircleX, Trophy } from 'lucide'
import { computed, onMounted } from 'vue'
import { useStyles } from '../../browser/styles.js'
import { AppIcon } from '../../controls/AppIcon.js'
import { formatTime } from '../../i18n/time.js'
import { useFrameText } from '../../messages/card.js'
import { useFramePanelsText } from '../../messages/panels.js'
import { FeaturePlace } from '../FeaturePlace.js'
import { usePlayback } from '../playback/usePlayback.js'
import { useGameCard } from '../useGameCard.js'
import BoardPanel from './BoardPanel.vue'
import { useGameText } from './game-text.js'
import ResultFigure from './ResultFigure.vue'
import css from './result.css?inline'
import { useCelebration } from './useCelebration.js'

const t = useFrameText()
const panelText = useFramePanelsText()
const card = useGameCard()
const gameText = useGameText(card)
const { game, close, nextStep, stateOf } = card
const playback = stateOf(usePlayback)
const won = computed(() => game.status.value === 'won')

useStyles(css)
onMounted(stateOf(useCelebration))
</script>

<template>
  <BoardPanel
    class="pw-result"
    :data-won="won || undefined"
    :title="panelText(won ? 'won' : 'lost')"
    @close="close"
  >
    <template #emblem>
      <span class="pw-emblem"><AppIcon :icon="won ? Trophy : CircleX" /></span>
    </template>
    <dl class="pw-figures">
      <ResultFigure :label="t('time')" :value="formatTime(game.elapsed(), game.info.isSpeedGame)" />
      <ResultFigure
        v-if="game.definition.rules.isMistake"
        :label="gameText('mistakes')"
        :value="game.mistakes.value"
      />
      <FeaturePlace name="figures" />
      <ResultFigure v-if="game.hints.value" :label="panelText('hints')" :value="game.hints.value" />
    </dl>
    <FeaturePlace name="result" />
    <template v-if="won">
      <FeaturePlace name="win" />
      <slot />
    </template>
    <template #foot>
      <button v-if="won" type="button" class="pw-button" data-action="replay" @click="playback.showGame">
        {{ gameText('replay') }}
      </button>
      <button v-else type="button" class="pw-button" data-action="restart" @click="game.restart()">
        {{ t('retry') }}
      </button>
      <FeaturePlace name="resultActions" />
      <button
        v-if="nextStep"
        type="button"
        class="pw-button pw-primary"
        :data-action="nextStep.action"
        aria-live="polite"
        @click="nextStep.run()"
      >
        {{ nextStep.label }}
      </button>
    </template>
  </BoardPanel>
</template>
