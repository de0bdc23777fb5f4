<script setup lang="ts">
import { ChevronDown, EllipsisVertical, Pause, Play } from 'lucide'
import { computed } from 'vue'
import { AppIcon } from '../controls/AppIcon.js'
import IconButton from '../controls/IconButton.vue'
import { useFrameText } from '../messages/card.js'
import { FeaturePlace } from './FeaturePlace.js'
import GameClock from './GameClock.vue'
import LevelName from './LevelName.vue'
import { useGameCard } from './useGameCard.js'

const t = useFrameText()
const { game, panels, features, pausesFromMenu } = useGameCard()
const { status, paused, playable } = game
const isMenuOpen = computed(() => panels.name.value === 'menu' || panels.name.value === 'more')
const isPaused = computed(() => status.value === 'paused')
</script>

<template>
  <div class="pw-controls" @pointerenter="panels.prefetch" @focusin="panels.prefetch">
    <span v-if="!features.isOn('new')" class="pw-level">
      <LevelName />
    </span>
    <button
      v-else
      type="button"
      class="pw-level"
      data-action="level"
      aria-haspopup="dialog"
      :title="t('newGame')"
      :aria-expanded="panels.name.value === 'level'"
      @click="panels.toggle('level')"
    >
      <LevelName />
      <AppIcon :icon="ChevronDown" />
    </button>
    <slot />
    <GameClock v-if="features.isOn('clock') && !game.preferences.hideClock" />
    <IconButton
      v-if="!pausesFromMenu"
      action="pause"
      :icon="isPaused ? Play : Pause"
      :label="t(isPaused ? 'resume' : 'pause')"
      :off="!playable && !isPaused"
      @press="paused = !paused"
    />
    <FeaturePlace name="header" />
    <IconButton
      action="menu"
      aria-haspopup="dialog"
      :icon="EllipsisVertical"
      :label="t('menu')"
      :aria-expanded="isMenuOpen"
      @press="isMenuOpen ? panels.close() : panels.toggle('menu')"
    />
  </div>
</template>
