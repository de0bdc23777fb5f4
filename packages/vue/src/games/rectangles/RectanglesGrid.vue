<script setup lang="ts">
import {
  areaOf,
  boxOfCell,
  cluesIn,
  holds,
  overlap,
  type Box,
  type RectanglesState,
} from '@puzzle-widgets/core/internal/rectangles'
import { range } from '@puzzle-widgets/core/kit'
import { computed } from 'vue'
import { PuzzleGrid, usePlaces, useStyles, type GridInput } from '../../kit.js'
import { rectOf, sidesOf, type RectanglesDrawing } from './drawing.js'
import { useRectanglesName } from './messages/names.js'
import { useRectanglesText } from './messages/text.js'
import css from './rectangles.css?inline'

const props = defineProps<{
  state: RectanglesState
  input?: GridInput
  drawing?: RectanglesDrawing
  draft?: Box
}>()

/** Grey is kept for a rectangle that has no clue of its own. */
const GREY = 7
const TINTS = range(10).filter((tint) => tint !== GREY)

const name = useRectanglesName()
const t = useRectanglesText()
const places = usePlaces()
useStyles(css)

const puzzle = computed(() => props.state.puzzle)
const colourOf = (clue: number) => ({
  '--pw-tint': `var(--pw-board-tint-${clue < 0 ? GREY : TINTS[clue % TINTS.length]})`,
})

const drawn = computed(() =>
  props.state.boxes.map((box) => {
    const [clue, another] = cluesIn(puzzle.value, box)
    return { box, style: colourOf(another ? -1 : puzzle.value.clues.indexOf(clue)) }
  }),
)

/** A note has done its work once a rectangle lies on it, or a later note holds it. */
const notes = computed(() => {
  const { notes, boxes } = props.state
  const isOutgrown = (at: number) =>
    notes.slice(at + 1).some(({ clue, is }) => is === 'within' && clue === notes[at].clue)
  return notes.filter(
    ({ box, is }, at) => !boxes.some((other) => overlap(other, box)) && !(is === 'within' && isOutgrown(at)),
  )
})

const cells = computed(() =>
  range(puzzle.value.size ** 2).map((cell) => {
    const covers = (box: Box) => holds(box, boxOfCell(cell, puzzle.value.size))
    return {
      clue: puzzle.value.clues.find((clue) => clue.cell === cell),
      box: props.state.boxes.find(covers),
      notedFor: notes.value.find(({ box, is }) => is === 'within' && covers(box))?.clue,
    }
  }),
)
type Cell = (typeof cells.value)[number]

function describe({ clue, box, notedFor }: Cell): string {
  const { size, clues } = puzzle.value
  const parts = [
    clue &&
      t('clue', {
        area: clue.area ? t('area', { count: clue.area }) : t('anyArea'),
        shape: t(clue.shape ?? 'anyShape'),
      }),
    box && t('inBox', sidesOf(box)),
    !clue && notedFor !== undefined && t('noted', { cell: places.cell(clues[notedFor].cell, size) }),
  ]
  return parts.filter(Boolean).join(', ') || t('empty')
}

const attributesOf = ({ clue, box }: Cell) => ({
  'data-value': clue?.area ?? 0,
  'data-clue': clue && (clue.shape ?? 'any'),
  style: clue && colourOf(puzzle.value.clues.indexOf(clue)),
  'data-box': box?.join(' '),
})

/** The figure stands on the middle of the top edge, or of the bottom one, clear of the clues and of a finger. */
function areaPlace([top, left, height, width]: Box): string {
  const y = top > 0 ? top : Math.min(height, puzzle.value.size - 0.3)
  return `translate(${left + width / 2} ${y}) scale(${Math.max(puzzle.value.size, 5) / 700})`
}
</script>

<template>
  <PuzzleGrid
    class="pw-rectangles"
    :cols="puzzle.size"
    :cells="cells"
    :label="name('name')"
    :describe="describe"
    :attributes-of="attributesOf"
    :input="input"
    :drawing="drawing"
  >
    <template #under>
      <template v-for="{ clue, box, is } in notes" :key="`${clue} ${box} ${is}`">
        <rect v-if="is === 'within'" class="pw-noted" v-bind="rectOf(box, 0.12)" :style="colourOf(clue)" />
        <rect v-else class="pw-refuted pw-earlier" v-bind="rectOf(box, 0.18)" />
      </template>
      <rect
        v-for="{ box, style } in drawn"
        :key="String(box)"
        class="pw-box"
        v-bind="rectOf(box, 0.055)"
        :style="style"
      />
    </template>
    <template #cell="{ view: { clue } }">
      <span v-if="clue" class="pw-clue" :class="clue.shape && `pw-clue-${clue.shape}`">{{
        clue.area ?? '?'
      }}</span>
    </template>
    <template #over>
      <rect v-if="drawing?.box" class="pw-suggested" v-bind="rectOf(drawing.box, 0.11)" />
      <rect v-if="drawing?.refuted" class="pw-refuted" v-bind="rectOf(drawing.refuted, 0.14)" />
      <g v-if="draft" class="pw-draft">
        <rect v-bind="rectOf(draft, 0.055)" />
        <g :transform="areaPlace(draft)" data-area>
          <rect x="-36" y="-26" width="72" height="52" rx="26" />
          <text>{{ areaOf(draft) }}</text>
        </g>
      </g>
    </template>
  </PuzzleGrid>
</template>
