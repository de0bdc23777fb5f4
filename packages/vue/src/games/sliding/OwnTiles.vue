<script setup lang="ts">
import { useOwnCard } from '../../game/useOwnCard.js'
import { useLanguage } from '../../i18n/language.js'
import type { SlidingTileView } from './board/view.js'
import type { SlidingGame } from './game/useSlidingGame.js'
import PlayableTiles from './input/PlayableTiles.vue'
import { useTileInput } from './input/useTileInput.js'

// A playable board in a host's own card.
const props = defineProps<{ sliding: SlidingGame }>()
defineSlots<{ tile?(view: SlidingTileView): unknown }>()

const game = () => props.sliding
const card = useOwnCard(game, useLanguage())
const input = useTileInput(
  {
    id: () => game().id.value,
    board: () => props.sliding.board.value,
    isPlayable: () => game().playable.value,
    play: (tile) => game().play(tile),
    shuffle: () => props.sliding.newGame(),
  },
  card,
)
</script>

<template>
  <div v-bind="card.focus.bindings" @keydown="card.onKey($event, input.onKey)">
    <PlayableTiles :input="input">
      <template v-if="$slots.tile" #tile="view"><slot name="tile" v-bind="view" /></template>
    </PlayableTiles>
    <div role="status" class="pw-spoken">{{ card.message.value?.text() }}</div>
  </div>
</template>
