<script setup lang="ts">
import { WandSparkles } from 'lucide'
import { useSlidingPanelsText } from 'virtual:text'
import GameMenu from '../../card/panels/GameMenu.vue'
import MenuItem from '../../controls/MenuItem.vue'
import { useSlidingWorker } from '../worker/useSlidingWorker.js'
import { useSlidingCard } from './useSlidingCard.js'
import { useSlidingPlayback } from './useSlidingPlayback.js'

const t = useSlidingPanelsText()
const { discardFor, stateOf, sliding, features, playable } = useSlidingCard()
const { game } = sliding
const { status, state } = game
const playback = stateOf(useSlidingPlayback)
const { solve } = stateOf(useSlidingWorker)

function showSolution(): void {
  const from = state.value
  if (!from) return
  void game.positionJob.run(
    (signal) => solve(from, 'best', signal),
    ({ moves }) => {
      game.act({ type: 'reveal' })
      playback.showMoves(from, moves)
    },
    (error) => game.report(error, showSolution),
  )
}
</script>

<template>
  <GameMenu :restart="game.restart">
    <MenuItem
      v-if="features.isOn('reveal')"
      action="reveal"
      :icon="WandSparkles"
      :label="t('solve')"
      :off="!playable && status !== 'revealed'"
      @click="discardFor(showSolution, 'reveal')"
    />
  </GameMenu>
</template>
