<script setup lang="ts">
import { CheckCheck, Eye, GraduationCap, NotebookPen } from 'lucide'
import { computed } from 'vue'
import SudokuExchangeItems from '../exchange/SudokuExchangeItems.vue'
import BoardPanel from '../frame/BoardPanel.vue'
import CommonItems from '../frame/CommonItems.vue'
import MenuItem from '../frame/MenuItem.vue'
import MenuSwitch from '../frame/MenuSwitch.vue'
import { useFrameText } from '../frame/text.js'
import { useFrame } from '../frame/useFrame.js'
import type { SudokuWidgetProps } from './options.js'
import { useSudokuPanelText } from './panel-text.js'
import { useSudokuText } from './text.js'
import type { SudokuGame } from './useSudokuGame.js'

const props = defineProps<{ sudoku: SudokuGame; fixed: SudokuWidgetProps }>()
defineEmits<{ fillNotes: []; check: [] }>()

const t = useSudokuText()
const panelText = useSudokuPanelText()
const frameText = useFrameText()
const { close, discardFor, openLazy } = useFrame()
const { game, preferences, limit, restart } = props.sudoku
const { playable, setup } = game

const limitIsPending = computed(() => !!setup.value && limit.value !== setup.value.maxMistakes)
const practise = () => openLazy(() => import('./hints/PracticePanel.vue'), { sudoku: props.sudoku })
const reveal = () => discardFor(() => game.act({ type: 'reveal' }), 'reveal')
</script>

<template>
  <BoardPanel :title="frameText('menu')" @close="close">
    <MenuItem
      action="fill-notes"
      :icon="NotebookPen"
      :label="t('fillNotes')"
      :off="!playable"
      @click="$emit('fillNotes')"
    />
    <MenuItem
      action="check"
      :icon="CheckCheck"
      :label="panelText('check')"
      :off="!playable"
      @click="$emit('check')"
    />
    <CommonItems @restart="discardFor(restart, 'restart')" />
    <MenuItem action="reveal" :icon="Eye" :label="panelText('reveal')" :off="!playable" @click="reveal" />
    <MenuItem action="practise" :icon="GraduationCap" :label="panelText('practise')" @click="practise" />
    <SudokuExchangeItems :sudoku="sudoku" :share-url="fixed.shareUrl" />
    <div class="pw-settings">
      <MenuSwitch v-if="!fixed.keypad" v-model="preferences.docked" :label="panelText('dockKeypad')" />
      <MenuSwitch
        v-if="fixed.maxMistakes === undefined"
        v-model="preferences.limited"
        :label="panelText('limit')"
      />
      <p v-if="limitIsPending" class="pw-note">{{ panelText('nextGame') }}</p>
      <MenuSwitch
        v-if="!fixed.check && !limit"
        v-model="preferences.markWrong"
        :label="panelText('markWrong')"
      />
    </div>
  </BoardPanel>
</template>
