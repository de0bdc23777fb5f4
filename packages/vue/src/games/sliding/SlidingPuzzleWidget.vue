<script setup lang="ts">
import type { SlidingPuzzle } from '@puzzle-widgets/core'
import { computed } from 'vue'
import GameCard from '../../card/GameCard.vue'
import { handleOf } from '../../card/handle.js'
import { callbacksFor, type CompleteEvent, type GameEmits } from '../../game/events.js'
import type { GameStatus } from '../../game/options.js'
import { setUpWidget } from '../../widget/setUpWidget.js'
import type { SlidingTileView } from './board/view.js'
import type { SlidingWidgetProps } from './game/options.js'
import type { SlidingGame } from './game/useSlidingGame.js'
import { slidingInfo } from './info.js'
import view from './view.js'

// Vue would turn these into `false` when absent, which means "none".
const props = withDefaults(defineProps<SlidingWidgetProps>(), {
  store: undefined,
  opponent: undefined,
  heading: undefined,
  locked: undefined,
  toolbar: true,
})
const emit = defineEmits<GameEmits<SlidingPuzzle, number>>()
const paused = defineModel<boolean>('paused', { default: false })
defineSlots<{
  /** Replaces the card's title. */
  header?(): unknown
  /** Extra buttons at the end of the toolbar. */
  toolbar?(props: { status: GameStatus }): unknown
  /** Extra content in the result panel after a win. */
  complete?(props: CompleteEvent<SlidingPuzzle>): unknown
  /** Replaces a tile's number. */
  tile?(props: SlidingTileView): unknown
}>()

const card = setUpWidget(slidingInfo, view, () => ({ ...props, ...callbacksFor(emit) }), paused)
const { newGame, summary, picture } = card.game as SlidingGame

defineExpose({
  ...handleOf(card),
  newGame,
  togglePreview: () => void (picture.isPreviewing = !!picture.url && !picture.isPreviewing),
  previewing: computed(() => !!picture.isPreviewing),
})
</script>

<template>
  <GameCard>
    <template v-if="$slots.header" #header><slot name="header" /></template>
    <template v-if="$slots.toolbar" #toolbar="scope"><slot name="toolbar" v-bind="scope" /></template>
    <template v-if="$slots.complete" #complete><slot name="complete" v-bind="summary()" /></template>
    <template v-if="$slots.tile" #tile="scope"><slot name="tile" v-bind="scope" /></template>
  </GameCard>
</template>
