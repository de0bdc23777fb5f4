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
import { placeOf, useSudokuText } from './text.js'
import type { SudokuGame } from './useSudokuGame.js'

const props = defineProps<{ sudoku: SudokuGame; fixed: SudokuWidgetProps }>()
const emit = defineEmits<{ checked: [] }>()

const t = useSudokuText()
const panelText = useSudokuPanelText()
const frameText = useFrameText()
const { close, say, discardFor, openLazy } = useFrame()
const { game, preferences, limit, restart, puzzle, wrongCells } = props.sudoku
const { playable, setup } = game

const limitIsPending = computed(() => !!setup.value && limit.value !== setup.value.maxMistakes)
const practise = () => openLazy(() => import('./hints/PracticePanel.vue'), { sudoku: props.sudoku })
const reveal = () => discardFor(() => game.act({ type: 'reveal' }), 'reveal')

function fillNotes(): void {
  close()
  game.play({ type: 'fill-notes' })
  say(() => panelText('notesFilled'), 'spoken')
}

function checkEntries(): void {
  close()
  if (!game.act({ type: 'hint' })) return
  emit('checked')
  const wrong = wrongCells.value
  if (wrong.length === 0) return say(() => panelText('allRight'))
  const first = placeOf(wrong[0], puzzle.value?.size ?? 0)
  say(() => panelText('someWrong', { count: wrong.length, cells: t('place', first) }), 'error')
}
</script>

<template>
  <BoardPanel :title="frameText('menu')" @close="close">
    <MenuItem
      action="fill-notes"
      :icon="NotebookPen"
      :label="panelText('fillNotes')"
      :off="!playable"
      @click="fillNotes"
    />
    <MenuItem
      action="check"
      :icon="CheckCheck"
      :label="panelText('check')"
      :off="!playable"
      @click="checkEntries"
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
