<script setup lang="ts">
import { History, Pause, RotateCcw, Settings, Trophy } from 'lucide'
import MenuItem from '../../controls/MenuItem.vue'
import { useFrameText } from '../../messages/card.js'
import { useFramePanelsText } from '../../messages/panels.js'
import { useGameCard } from '../useGameCard.js'
import BoardPanel from './BoardPanel.vue'
import { MenuGroup } from './MenuGroup.js'

const t = useFrameText()
const panelText = useFramePanelsText()
const { game, panels, discardFor, pausesFromMenu } = useGameCard()
const { status, setup, playable, paused } = game
</script>

<template>
  <BoardPanel class="pw-menu" :title="t('menu')" @close="panels.close">
    <div class="pw-menu-group">
      <MenuItem
        v-if="status === 'won' || status === 'lost'"
        action="result"
        :icon="Trophy"
        :label="panelText('result')"
        @click="panels.open('result')"
      />
      <MenuItem
        v-if="game.hasOther.value"
        action="other"
        :icon="History"
        :label="t('other')"
        @click="game.switchToOther"
      />
      <MenuItem
        v-if="pausesFromMenu && playable"
        action="pause"
        :icon="Pause"
        :label="t('pause')"
        @click="paused = true"
      />
      <MenuGroup place="gameMenu" />
      <MenuItem
        action="restart"
        :icon="RotateCcw"
        :label="panelText('restart')"
        :off="!setup"
        @click="discardFor(() => game.restart(), 'restart')"
      />
    </div>
    <div class="pw-menu-group"><MenuGroup place="playMenu" /></div>
    <div class="pw-menu-group">
      <MenuGroup place="puzzleMenu" />
    </div>
    <div class="pw-menu-group">
      <MenuItem
        action="settings"
        :icon="Settings"
        :label="panelText('settings')"
        @click="panels.open('settings')"
      />
      <MenuGroup place="cardMenu" />
    </div>
  </BoardPanel>
</template>
