<script setup lang="ts">
import type { SlidingPuzzle } from '@puzzle-widgets/core'
import { range } from '@puzzle-widgets/core/internal'
import { computed, ref, watch } from 'vue'
import { cellElement } from '../../../browser/grid.js'
import { animate } from '../../../browser/motion.js'
import { useStyles } from '../../../browser/styles.js'
import { uniqueId } from '../../../browser/unique-id.js'
import { useFrameText } from '../../../messages/card.js'
import { useSlidingText } from '../messages/board.js'
import css from './grid.css?inline'
import { VECTORS, type SlidingTileView, type TileControls } from './view.js'

// The one sliding board. It draws what it is given, and knows nothing of games or input.
const props = defineProps<{ board: SlidingPuzzle; controls?: TileControls; hinted?: number }>()
defineSlots<{ tile?(view: SlidingTileView): unknown }>()

const GLIDE_MS = 130
const LAYER_HUES = [25, 145, 255, 85, 315, 195]

const t = useSlidingText()
const frameText = useFrameText()
const element = ref<HTMLElement>()
const helpId = uniqueId()
useStyles(css)

const drag = computed(() => props.controls?.drag)
const cols = computed(() => props.board.cols)
const cellCount = computed(() => props.board.tiles.length)
const xOf = (cell: number) => cell % cols.value
const yOf = (cell: number) => Math.floor(cell / cols.value)
const translation = (x: number, y: number) => `${x * 100}% ${y * 100}%`

function nameOf(cell: number, tile: number): string {
  const content = tile === cell + 1 ? t('home', { tile }) : tile || frameText('empty')
  return frameText('cell', { row: yOf(cell) + 1, column: xOf(cell) + 1, content })
}

// One value for each cell, so that a move words only the cells that it changes.
const names = computed(() =>
  range(cellCount.value).map((cell) => {
    const tile = computed(() => props.board.tiles[cell])
    return computed(() => nameOf(cell, tile.value))
  }),
)

/** Players solve the top row, then the left column, and so on inwards. */
function hueOf(tile: number): number {
  const [x, y] = [xOf(tile - 1), yOf(tile - 1)]
  return LAYER_HUES[(y <= x ? 2 * y : 2 * x + 1) % LAYER_HUES.length]
}

const rows = computed(() => {
  const { rows, tiles } = props.board
  return range(rows).map((y) =>
    range(cols.value, y * cols.value).map((cell) => ({ cell, tile: tiles[cell] })),
  )
})

function draggedBy(cell: number, run = drag.value): [number, number] {
  if (!run?.cells.includes(cell)) return [0, 0]
  const [x, y] = VECTORS[run.direction]
  return [x * run.share, y * run.share]
}

// The board changes at once, and each tile is then drawn catching up, so no input ever waits on a glide.
watch(
  [() => props.board, drag],
  ([board, run], [before, released]) => {
    if (run || board.cols !== before.cols || board.rows !== before.rows) return
    board.tiles.forEach((tile, cell) => {
      if (!tile || (tile === before.tiles[cell] && !released?.cells.includes(cell))) return
      const from = before.tiles.indexOf(tile)
      const [x, y] = draggedBy(from, released)
      const translate = translation(xOf(from) - xOf(cell) + x, yOf(from) - yOf(cell) + y)
      // A gliding tile still covers the cell that it left, and must not catch the pointer there.
      const frames = [translate, '0 0'].map((place) => ({ translate: place, pointerEvents: 'none' }))
      animate(cellElement(element.value, cell)?.firstElementChild, frames, 0, GLIDE_MS)
    })
  },
  { flush: 'post' },
)
</script>

<template>
  <div
    ref="element"
    role="grid"
    class="pw-sliding"
    dir="ltr"
    :aria-label="t('name')"
    :aria-describedby="controls && helpId"
    :aria-readonly="!controls || undefined"
    :data-enabled="controls?.enabled || undefined"
    :style="{ '--pw-rows': board.rows, '--pw-cols': board.cols }"
  >
    <div v-for="(row, y) in rows" :key="y" role="row">
      <div
        v-for="{ cell, tile } in row"
        :key="cell"
        role="gridcell"
        :tabindex="controls && (cell === controls.cursor ? 0 : -1)"
        :aria-label="names[cell].value"
        :data-value="tile"
        :data-home="tile === cell + 1 || undefined"
        :data-hint="tile === hinted || undefined"
      >
        <span
          v-if="tile"
          :key="tile"
          class="pw-tile"
          :style="{
            '--pw-x': xOf(tile - 1),
            '--pw-y': yOf(tile - 1),
            '--pw-hue': hueOf(tile),
            translate: drag && translation(...draggedBy(cell)),
          }"
        >
          <slot name="tile" :tile="tile" :cell="cell" :home="tile === cell + 1">
            <span class="pw-number">{{ tile }}</span>
          </slot>
        </span>
      </div>
    </div>
    <span v-if="controls" :id="helpId" hidden>{{ controls.keysHelp }}</span>
  </div>
</template>
