<script setup lang="ts">
import { parseSliding, PuzzleError, type SlidingPuzzle } from '@puzzle-widgets/core'
import { checkBoard } from '@puzzle-widgets/core/internal/sliding'
import { computed } from 'vue'
import { ErrorWords } from '../card/ErrorWords.js'
import { wholeGameOf } from '../game/headless.js'
import SlidingGrid from '../games/sliding/board/SlidingGrid.vue'
import type { SlidingTileView } from '../games/sliding/board/view.js'
import { useSlidingPuzzle, type LinkedSliding } from '../games/sliding/useSlidingPuzzle.js'
import type { AppearanceProps } from '../theme/appearance.js'
import ThemeScope from '../theme/ThemeScope.vue'
import { useCheckedProps, usePart } from './usePart.js'

const props = defineProps<
  AppearanceProps & {
    /** What `useSlidingPuzzle` returns. */
    game?: Pick<ReturnType<typeof useSlidingPuzzle>, 'play'>
    /** Without a `game`, a board to show read-only: an object, or text such as `1 2 3/4 5 6/7 0 8`. */
    puzzle?: SlidingPuzzle | string
  }
>()
const emit = defineEmits<{
  /** `puzzle` cannot be read, or `game` is not a sliding game. */
  error: [event: PuzzleError]
}>()
defineSlots<{
  /** Replaces a tile's number. */
  tile?(props: SlidingTileView): unknown
}>()

const { options } = usePart(props)
const { given, error } = useCheckedProps(
  (): { sliding?: LinkedSliding; board?: SlidingPuzzle } => {
    if (props.game) return { sliding: wholeGameOf(props.game, 'sliding', 'useSlidingPuzzle') }
    const board = typeof props.puzzle === 'string' ? parseSliding(props.puzzle) : props.puzzle
    checkBoard(board as SlidingPuzzle)
    return { board }
  },
  (found) => emit('error', found),
)
const sliding = computed(() => given.value?.sliding)
const board = computed(() => sliding.value?.board.value ?? given.value?.board)
</script>

<template>
  <ThemeScope class="pw-part" :theme="options.theme" :data-state="sliding?.status.value">
    <div class="pw-well" :style="{ aspectRatio: board && `${board.cols} / ${board.rows}` }">
      <div v-if="error" role="alert" data-tone="error"><ErrorWords :error="error" /></div>
      <sliding.Tiles v-else-if="sliding" :sliding="sliding">
        <template v-if="$slots.tile" #tile="view"><slot name="tile" v-bind="view" /></template>
      </sliding.Tiles>
      <SlidingGrid v-else-if="board" :board="board">
        <template v-if="$slots.tile" #tile="view"><slot name="tile" v-bind="view" /></template>
      </SlidingGrid>
    </div>
  </ThemeScope>
</template>
