<script setup lang="ts">
import { slidingRules } from '@puzzle-widgets/core'
import { usePlayback } from '../../../../card/playback/usePlayback.js'
import { useSlidingCard } from '../../card/useSlidingCard.js'
import { useSlidingPanelsText } from '../../messages/panels.js'
import { useShortest } from './useShortest.js'

const t = useSlidingPanelsText()
const { game, stateOf } = useSlidingCard()
const { best, isProven } = stateOf(useShortest)
const playback = stateOf(usePlayback)

function watchShortest(): void {
  const [puzzle, moves] = [game.setup.value?.puzzle, best.value?.moves]
  if (!puzzle || !moves) return
  // On a large board the solver may have found nothing as short as the player did.
  if (moves.length > game.moves.value) playback.showGame()
  else playback.showMoves(slidingRules.start(puzzle), moves)
}
</script>

<template>
  <button
    type="button"
    class="pw-button"
    data-action="shortest"
    :aria-label="t(isProven ? 'watchShortest' : 'watchBestKnown')"
    :aria-disabled="!best || undefined"
    @click="watchShortest"
  >
    {{ t(isProven ? 'shortest' : 'bestKnown') }}
  </button>
</template>
