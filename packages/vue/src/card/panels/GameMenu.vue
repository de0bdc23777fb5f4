<script setup lang="ts">
import { Ellipsis, History, Pause, RotateCcw, Settings, Trophy } from 'lucide'
import MenuItem from '../../controls/MenuItem.vue'
import { useFrameText } from '../../messages/card.js'
import { useFramePanelsText } from '../../messages/panels.js'
import { MORE_PLACES } from '../features.js'
import { useGameCard } from '../useGameCard.js'
import BoardPanel from './BoardPanel.vue'
import { itemsIn, MenuGroup } from './MenuGroup.js'

const t = useFrameText()
const panelText = useFramePanelsText()
const card = useGameCard()
const { game, panels, discardFor, pausesFromMenu } = card
const { status, setup, playable, paused } = game
const hasMore = () => MORE_PLACES.some((place) => itemsIn(place, card).length > 0)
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
    <div class="pw-menu-group"><MenuGroup place="dailyMenu" /></div>
    <div class="pw-menu-group">
      <MenuItem
        action="settings"
        :icon="Settings"
        :label="panelText('settings')"
        @click="panels.open('settings')"
      />
      <MenuGroup place="cardMenu" />
      <MenuItem
        v-if="hasMore()"
        action="more"
        :icon="Ellipsis"
        :label="panelText('more')"
        @click="panels.open('more')"
      />
    </div>
  </BoardPanel>
</template>
