<script setup lang="ts">
import MenuSwitch from '../../../controls/MenuSwitch.vue'
import { useFramePanelsText } from '../../../messages/panels.js'
import InputSwitches from '../input/InputSwitches.vue'
import { useSudokuPanelsText } from '../messages/panels.js'
import type { RaceInput } from './useRaceInput.js'

const props = defineProps<{ input: RaceInput }>()

const t = useSudokuPanelsText()
const panelText = useFramePanelsText()
const { preferences } = props.input
</script>

<template>
  <InputSwitches
    :settings="preferences"
    :chooses-order="input.choosesOrder()"
    @change="Object.assign(preferences, $event)"
  />
  <MenuSwitch v-model="preferences.hideClock" :label="panelText('hideClock')" />
  <MenuSwitch v-if="!input.digitFirst()" v-model="preferences.docked" :label="t('dockKeypad')" />
</template>
