<script setup lang="ts">
import { computed } from 'vue'
import MenuSwitch from '../../../controls/MenuSwitch.vue'
import InputSwitches from '../input/InputSwitches.vue'
import { useSudokuPanelsText } from '../messages/panels.js'
import type { SudokuBoardInput } from './useBoardInput.js'

// A setting is left to the player unless a prop decides it.
const props = defineProps<{ input: SudokuBoardInput }>()

const t = useSudokuPanelsText()
const { play } = props.input
const { preferences } = play
const given = computed(play.props)
</script>

<template>
  <InputSwitches
    :settings="preferences"
    :chooses-order="!given.input && (given.keypad ?? 'docked') === 'docked'"
    :without-notes="!play.isOn('notes')"
    @change="Object.assign(preferences, $event)"
  />
  <MenuSwitch
    v-if="!given.keypad && !input.digitFirst()"
    v-model="preferences.docked"
    :label="t('dockKeypad')"
  />
</template>
