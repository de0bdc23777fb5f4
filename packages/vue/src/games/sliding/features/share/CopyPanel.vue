<script setup lang="ts">
import { formatSlidingMoves, type SlidingState } from '@puzzle-widgets/core'
import { Copy } from 'lucide'
import { computed } from 'vue'
import { usePlayback } from '../../../../card/playback/usePlayback.js'
import { useCopy } from '../../../../card/useCopy.js'
import MenuItem from '../../../../controls/MenuItem.vue'
import SharePanel from '../../../../features/share/SharePanel.vue'
import { useSlidingCard } from '../../card/useSlidingCard.js'
import { useSlidingPanelsText } from '../../messages/panels.js'

const t = useSlidingPanelsText()
const { game, standIn, stateOf } = useSlidingCard()
const { frames } = stateOf(usePlayback)
const copy = useCopy()

/** The boards of the playback if there is one, and otherwise of the game so far. */
const boards = computed(() => {
  if (standIn.value) return frames.value.map(({ state }) => state as SlidingState)
  const [session, state] = [game.session.value, game.state.value]
  return session && state ? [...session.history().reverse(), state] : []
})

function copyMoves(): void {
  const shown = boards.value
  const pushed = shown.slice(1).map(({ tiles }, index) => shown[index].tiles[tiles.indexOf(0)])
  void copy(formatSlidingMoves(pushed, shown[0]))
}
</script>

<template>
  <SharePanel :board="boards[0]">
    <MenuItem
      action="copy-moves"
      :icon="Copy"
      :label="t('copyMoves')"
      :off="boards.length < 2"
      @click="copyMoves"
    />
  </SharePanel>
</template>
