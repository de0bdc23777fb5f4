<script setup lang="ts">
import { outOfTurn, type PathState } from '@puzzle-widgets/core/internal/path'
import { range, type Pair } from '@puzzle-widgets/core/kit'
import { computed } from 'vue'
import { PuzzleGrid, useStyles, type GridInput } from '../../kit.js'
import { crossesPath, linePath, piecesPath, wallsPath, type PathDrawing } from './drawing.js'
import { usePathName } from './messages/names.js'
import { usePathText } from './messages/text.js'
import css from './path.css?inline'
import { sideOf } from './sides.js'

const props = defineProps<{ state: PathState; input?: GridInput; drawing?: PathDrawing; broken?: number[] }>()

const name = usePathName()
const t = usePathText()
useStyles(css)

const size = computed(() => props.state.puzzle.size)

/** A note that the line has reached or passed has done its work. */
const notes = computed(() => {
  const { line, notes } = props.state
  const isAhead = (pair: Pair) => pair.every((cell) => !line.slice(0, -1).includes(cell))
  return { on: notes.on.filter(isAhead), off: notes.off.filter(isAhead) }
})

const cells = computed(() => {
  const { puzzle, line } = props.state
  return range(size.value ** 2).map((cell) => {
    const sidesIn = (pairs: Pair[]) =>
      pairs.flatMap((pair) => (pair.includes(cell) ? sideOf(cell, pair[0] + pair[1] - cell) : []))
    return {
      number: puzzle.waypoints.indexOf(cell) + 1,
      step: line.indexOf(cell) + 1,
      isEnd: cell === line.at(-1),
      walls: sidesIn(puzzle.walls),
      noted: sidesIn(notes.value.on),
      notedOff: sidesIn(notes.value.off),
    }
  })
})
type Cell = (typeof cells.value)[number]

function describe(view: Cell): string {
  const { number, step, isEnd } = view
  const sides = (['walls', 'noted', 'notedOff'] as const).map(
    (kind) => view[kind].length > 0 && t(kind, { sides: view[kind].map((side) => t(side)).join(', ') }),
  )
  const line = step ? t(isEnd ? 'lineEnd' : 'onLine', { step }) : t('empty')
  return [number && t('number', { number }), line, ...sides].filter(Boolean).join(', ')
}

const attributesOf = ({ number, step }: Cell) => ({ 'data-value': number, 'data-step': step || undefined })

/** The step that met a number out of turn, once that is marked. */
const strayedAt = computed(() =>
  props.input?.brokenCells().length ? outOfTurn(props.state)?.index : undefined,
)
</script>

<template>
  <PuzzleGrid
    class="pw-path"
    :cols="size"
    :cells="cells"
    :label="name('name')"
    :describe="describe"
    :attributes-of="attributesOf"
    :input="input"
    :drawing="drawing"
    :broken="broken"
  >
    <template #under>
      <path class="pw-noted" :d="piecesPath(notes.on, size) + crossesPath(notes.off, size)" />
      <path
        v-if="strayedAt"
        class="pw-line pw-strayed"
        :d="linePath(state.line.slice(strayedAt - 1), size)"
      />
      <path class="pw-line" :d="linePath(state.line.slice(0, strayedAt), size)" />
      <path
        v-if="input?.isSolved()"
        class="pw-line pw-shine"
        pathLength="1"
        :d="linePath(state.line, size)"
      />
      <path v-else class="pw-tip" :d="linePath(state.line.slice(-1), size)" />
      <path v-if="drawing?.way" class="pw-way" :d="linePath(drawing.way, size)" />
      <template v-for="kind in ['forced', 'supposed'] as const" :key="kind">
        <path
          v-if="drawing?.[kind]"
          :class="`pw-${kind}`"
          :d="piecesPath(drawing[kind].on, size) + crossesPath(drawing[kind].off, size)"
        />
      </template>
    </template>
    <template #cell="{ view }">
      <span v-if="view.number" class="pw-number">{{ view.number }}</span>
    </template>
    <template #over><path class="pw-walls" :d="wallsPath(state.puzzle.walls, size)" /></template>
  </PuzzleGrid>
</template>
