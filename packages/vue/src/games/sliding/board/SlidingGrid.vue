<script setup lang="ts">
import type { SlidingPuzzle } from '@puzzle-widgets/core'
import { computed, ref } from 'vue'
import { useStyles } from '../../../browser/styles.js'
import GridBoard from '../../../grid/GridBoard.vue'
import { useFrameText } from '../../../messages/card.js'
import { useSlidingText } from '../messages/board.js'
import css from './grid.css?inline'
import { useGlide } from './useGlide.js'
import { draggedBy, translation, type SlidingTileView, type TileControls } from './view.js'

// The one sliding board. It draws what it is given, and knows nothing of games or input.
const props = defineProps<{ board: SlidingPuzzle; controls?: TileControls; hinted?: number }>()
defineSlots<{ tile?(view: SlidingTileView): unknown }>()

interface DrawnTile {
  tile: number
  home: boolean
  /** While it is dragged. */
  translate?: string
}

const LAYER_HUES = [25, 145, 255, 85, 315, 195]

const t = useSlidingText()
const frameText = useFrameText()
const grid = ref<{ cellAt(cell: number): HTMLElement | undefined }>()
useStyles(css)

const cols = computed(() => props.board.cols)
const drag = () => props.controls?.drag
const cells = computed(() =>
  props.board.tiles.map((tile, cell): DrawnTile => ({
    tile,
    home: tile === cell + 1,
    translate: drag()?.cells.includes(cell) ? translation(...draggedBy(cell, drag())) : undefined,
  })),
)

const describe = ({ tile, home }: DrawnTile) =>
  home ? t('home', { tile }) : String(tile || frameText('empty'))

const attributesOf = ({ tile, home }: DrawnTile) => ({
  'data-value': tile,
  'data-home': home || undefined,
  'data-hint': tile === props.hinted || undefined,
})

function styleOf({ tile, translate }: DrawnTile) {
  const [x, y] = [(tile - 1) % cols.value, Math.floor((tile - 1) / cols.value)]
  // Players solve the top row, then the left column, and so on inwards.
  const layer = y <= x ? 2 * y : 2 * x + 1
  return { '--pw-x': x, '--pw-y': y, '--pw-hue': LAYER_HUES[layer % LAYER_HUES.length], translate }
}

useGlide(
  () => props.board,
  drag,
  (cell) => grid.value?.cellAt(cell),
)
</script>

<template>
  <GridBoard
    ref="grid"
    class="pw-sliding"
    :cols="cols"
    :cells="cells"
    :cursor="controls?.cursor"
    :label="t('name')"
    :keys-help="controls?.keysHelp"
    :describe="describe"
    :attributes-of="attributesOf"
    :keeps-slot="!$slots.tile"
    :data-enabled="controls?.enabled || undefined"
  >
    <template #cell="{ view, cell }">
      <span v-if="view.tile" :key="view.tile" class="pw-tile" :style="styleOf(view)">
        <slot name="tile" :tile="view.tile" :cell="cell" :home="view.home">
          <span class="pw-number">{{ view.tile }}</span>
        </slot>
      </span>
    </template>
  </GridBoard>
</template>
