<script setup lang="ts">
import { Bot, CalendarDays, ChartLine, History, RotateCcw, Trophy } from 'lucide'
import { storeOf } from '../storage/options.js'
import MenuItem from './MenuItem.vue'
import { usePanelText } from './panel-text.js'
import { useFrameText } from './text.js'
import { useFrame } from './useFrame.js'

defineEmits<{ restart: [] }>()

const t = useFrameText()
const panelText = usePanelText()
const { game, close, toggle, discardFor, openLazy } = useFrame()
const { status, setup } = game
function openDaily(): void {
  if (!game.holdsDaily()) discardFor(game.playDaily)
  else if (status.value === 'won') toggle('result')
  else close()
}

const openOpponent = () => openLazy(() => import('../opponent/OpponentPanel.vue'), {})
const openRecords = () => openLazy(() => import('../records/RecordsPanel.vue'), {})
</script>

<template>
  <MenuItem
    v-if="status === 'won' || status === 'lost'"
    action="result"
    :icon="Trophy"
    :label="panelText('result')"
    @click="toggle('result')"
  />
  <MenuItem
    v-if="game.hasOther.value"
    action="other"
    :icon="History"
    :label="t('other')"
    @click="game.switchToOther"
  />
  <MenuItem
    action="restart"
    :icon="RotateCcw"
    :label="panelText('restart')"
    :off="!setup"
    @click="$emit('restart')"
  />
  <MenuItem action="daily" :icon="CalendarDays" :label="panelText('daily')" @click="openDaily" />
  <MenuItem
    v-if="game.options().opponent === undefined"
    action="opponent"
    :icon="Bot"
    :label="panelText('opponent')"
    @click="openOpponent"
  />
  <MenuItem
    v-if="storeOf(game.options())"
    action="records"
    :icon="ChartLine"
    :label="panelText('records')"
    @click="openRecords"
  />
</template>
