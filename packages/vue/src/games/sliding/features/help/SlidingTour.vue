<script setup lang="ts">
import { slidingRules } from '@puzzle-widgets/core'
import { computed, ref } from 'vue'
import { createFocusScope } from '../../../../browser/focus-scope.js'
import { useStyles } from '../../../../browser/styles.js'
import TourPanel from '../../../../features/help/TourPanel.vue'
import { useSlidingCard } from '../../card/useSlidingCard.js'
import PlayableTiles from '../../input/PlayableTiles.vue'
import { useTileInput } from '../../input/useTileInput.js'
import { useSlidingText } from '../../messages/board.js'
import { useSlidingPanelsText } from '../../messages/panels.js'
import css from '../hints/hint.css?inline'
import { tourStops } from './tour.js'

const t = useSlidingPanelsText()
const { language, options } = useSlidingCard()
const scope = createFocusScope()
const stops = tourStops()
const index = ref(0)
const hasStrayed = ref(false)
const stop = computed(() => stops[index.value])

/** Takes only moves that lead on, so that a beginner cannot get lost. */
function play(tile: number): boolean {
  const reached = slidingRules.apply(stop.value.state, tile).tiles.join()
  const next = stops.findIndex(({ state }) => state.tiles.join() === reached)
  hasStrayed.value = next <= index.value
  if (!hasStrayed.value) index.value = next
  return !hasStrayed.value
}

const input = useTileInput(
  {
    id: () => 'tour',
    board: () => stop.value.state,
    isPlayable: () => !!stop.value.next,
    play,
    arrowsSlide: () => options.value.arrowKeys !== 'focus',
  },
  // The guide's own line says all there is to say.
  { focus: scope, language, say() {} },
)

const gameText = useSlidingText()
const panelText = useSlidingPanelsText()
const move = computed(() => {
  const { state, next } = stop.value
  if (!next) return ''
  const { direction = 'U' } = slidingRules.apply(state, next.tile)
  return panelText('hint', { tile: next.tile, direction: gameText(direction) })
})

useStyles(css)
</script>

<template>
  <TourPanel
    :title="t('tourTitle')"
    :instruction="stop.next ? t(stop.next.text, { move }) : ''"
    :correction="hasStrayed ? t('tourWrong', { move }) : undefined"
    :is-done="!stop.next"
    :scope="scope"
    :board-keys="input.onKey"
  >
    <PlayableTiles :input="input" :hinted="stop.next?.tile" />
  </TourPanel>
</template>
