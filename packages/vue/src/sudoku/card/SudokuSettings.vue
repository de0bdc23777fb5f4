<script setup lang="ts">
import { useFramePanelsText, useSudokuPanelsText } from 'virtual:text'
import { computed } from 'vue'
import BoardPanel from '../../card/panels/BoardPanel.vue'
import MenuSwitch from '../../controls/MenuSwitch.vue'
import InputSwitches from '../input/InputSwitches.vue'
import { isDigitFirst } from '../input/settings.js'
import { useSudokuCard } from './useSudokuCard.js'

const t = useSudokuPanelsText()
const panelText = useFramePanelsText()
const card = useSudokuCard()
const { game, preferences, limit, applyTerms } = card.sudoku
const { options, features } = card
/** A setting is left to the player unless a prop decides it. Marking wrong entries is a way of checking. */
const offered = computed(() => {
  const { keypad, input, maxMistakes, check } = options.value
  return {
    order: !input && (keypad ?? 'docked') === 'docked',
    docked: !keypad && !isDigitFirst(preferences, input),
    limited: maxMistakes === undefined,
    markWrong: !check && !limit.value && features.isOn('check'),
  }
})
const limitIsPending = computed(() => !!game.setup.value && limit.value !== game.setup.value.maxMistakes)
</script>

<template>
  <BoardPanel :title="panelText('settings')" @close="card.close">
    <InputSwitches
      :settings="preferences"
      :chooses-order="offered.order"
      :without-notes="!features.isOn('notes')"
      @change="Object.assign(preferences, $event)"
    />
    <MenuSwitch
      v-if="features.isOn('clock')"
      v-model="preferences.hideClock"
      :label="panelText('hideClock')"
    />
    <MenuSwitch v-if="offered.docked" v-model="preferences.docked" :label="t('dockKeypad')" />
    <MenuSwitch
      v-if="offered.limited"
      v-model="preferences.limited"
      :label="t('limit')"
      @update:model-value="applyTerms"
    />
    <p v-if="limitIsPending" class="pw-note">{{ t('nextGame') }}</p>
    <MenuSwitch
      v-if="offered.markWrong"
      v-model="preferences.markWrong"
      :label="t('markWrong')"
      @update:model-value="applyTerms"
    />
  </BoardPanel>
</template>
