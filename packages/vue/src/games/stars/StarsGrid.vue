<script setup lang="ts">
import { ruledOutIn, type StarsState } from '@puzzle-widgets/core/internal/stars'
import { computed } from 'vue'
import { PuzzleGrid, useStyles, type GridInput } from '../../kit.js'
import type { StarsDrawing } from './drawing.js'
import { useStarsName } from './messages/names.js'
import { useStarsText } from './messages/text.js'
import css from './stars.css?inline'

const props = defineProps<{
  state: StarsState
  input?: GridInput
  drawing?: StarsDrawing
  crossesItself?: boolean
  broken?: number[]
}>()

const SHAPES = {
  star: 'M12 3.3l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9-5.3 2.9 1.1-6-4.4-4.2 6-.8z',
  cross: 'M8.7 8.7l6.6 6.6m0-6.6l-6.6 6.6',
}

const name = useStarsName()
const t = useStarsText()
useStyles(css)

const cells = computed(() => {
  const { state, drawing, crossesItself } = props
  const { regions } = state.puzzle
  const ruledOut = crossesItself || drawing?.showsRuledOut ? ruledOutIn(state) : []
  return state.marks.map((own, cell) => {
    const isAutomatic = own === 'empty' && !!ruledOut[cell]
    const region = regions[cell]
    return {
      region,
      isAutomatic,
      mark: isAutomatic ? 'cross' : own,
      suggested: own !== drawing?.mark && drawing?.targets?.includes(cell) ? drawing.mark : undefined,
      hasNumber: !!drawing?.named?.includes(region) && regions.indexOf(region) === cell,
    }
  })
})
type Cell = (typeof cells.value)[number]

const describe = ({ mark, region }: Cell) => t('inRegion', { content: t(mark), region: region + 1 })
const attributesOf = ({ mark, region }: Cell) => ({
  'data-value': Number(mark === 'star'),
  'data-mark': mark,
  'data-region': region,
  style: { backgroundColor: `var(--pw-board-tint-${region})` },
})
</script>

<template>
  <PuzzleGrid
    class="pw-stars"
    dims
    :cols="state.puzzle.size"
    :cells="cells"
    :regions="state.puzzle.regions"
    :label="name('name')"
    :describe="describe"
    :attributes-of="attributesOf"
    :input="input"
    :drawing="drawing"
    :broken="broken"
  >
    <template #cell="{ view }">
      <svg
        v-if="view.mark !== 'empty'"
        :key="view.mark"
        :class="[`pw-${view.mark}`, { 'pw-automatic': view.isAutomatic }]"
        viewBox="0 0 24 24"
        aria-hidden="true"
      >
        <path :d="SHAPES[view.mark]" />
      </svg>
      <svg
        v-else-if="view.suggested"
        :class="`pw-suggested pw-${view.suggested}`"
        viewBox="0 0 24 24"
        aria-hidden="true"
      >
        <path :d="SHAPES[view.suggested]" />
      </svg>
      <span v-if="view.hasNumber" class="pw-region-number" aria-hidden="true">{{ view.region + 1 }}</span>
    </template>
  </PuzzleGrid>
</template>
