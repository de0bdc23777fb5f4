<script setup lang="ts">
import type { BalanceState } from '@puzzle-widgets/core/internal/balance'
import { columnOf, rowOf } from '@puzzle-widgets/core/kit'
import { computed } from 'vue'
import { PuzzleGrid, useStyles, type GridInput } from '../../kit.js'
import css from './balance.css?inline'
import { SYMBOLS, type BalanceDrawing } from './drawing.js'
import { useBalanceName } from './messages/names.js'
import { useBalanceText } from './messages/text.js'

const props = defineProps<{ state: BalanceState; input?: GridInput; drawing?: BalanceDrawing }>()

const SHAPES = ['', 'M3.5 12a8.5 8.5 0 1 0 17 0a8.5 8.5 0 1 0-17 0', 'M12 2.5l9.5 9.5-9.5 9.5-9.5-9.5z']
const SIGN_SHAPES = { same: 'M-.1-.055h.2M-.1.055h.2', differ: 'M-.09-.09l.18.18m0-.18l-.18.18' }

const name = useBalanceName()
const t = useBalanceText()
useStyles(css)

const puzzle = computed(() => props.state.puzzle)
const signs = computed(() =>
  (['same', 'differ'] as const).flatMap((kind) =>
    puzzle.value[kind].map((pair) => {
      const middle = (lineOf: typeof rowOf) =>
        (lineOf(pair[0], puzzle.value.size) + lineOf(pair[1], puzzle.value.size) + 1) / 2
      return { kind, pair, place: `translate(${middle(columnOf)} ${middle(rowOf)})` }
    }),
  ),
)

const cells = computed(() =>
  props.state.values.map((value, cell) => ({
    value,
    isGiven: puzzle.value.cells[cell] > 0,
    outlined: value ? 0 : (props.drawing?.outlined?.[cell] ?? 0),
  })),
)
type Cell = (typeof cells.value)[number]

function describe({ value, isGiven }: Cell, cell: number): string {
  const content = t(SYMBOLS[value])
  const relations = signs.value.flatMap(({ kind, pair: [first, second] }) => {
    const sides = second === first + 1 ? (['right', 'left'] as const) : (['down', 'up'] as const)
    const side = sides[[first, second].indexOf(cell)]
    return side ? t(kind, { side: t(side) }) : []
  })
  return [isGiven ? t('given', { content }) : content, ...relations].join(', ')
}

const attributesOf = ({ value, isGiven }: Cell) => ({
  'data-value': value,
  'data-given': isGiven ? '' : undefined,
})
</script>

<template>
  <PuzzleGrid
    class="pw-balance"
    :class="{ 'pw-trial': drawing?.broken }"
    :cols="puzzle.size"
    :cells="cells"
    :label="name('name')"
    :describe="describe"
    :attributes-of="attributesOf"
    :input="input"
    :drawing="drawing"
    :broken="drawing?.broken"
  >
    <template #cell="{ view }">
      <svg
        v-if="view.value || view.outlined"
        :key="view.value"
        :class="view.value ? `pw-${SYMBOLS[view.value]}` : 'pw-outlined'"
        viewBox="0 0 24 24"
        aria-hidden="true"
      >
        <path :d="SHAPES[view.value || view.outlined]" />
      </svg>
    </template>
    <template #over>
      <g v-for="{ kind, place } in signs" :key="place" class="pw-sign" :data-sign="kind" :transform="place">
        <circle r="0.19" />
        <path :d="SIGN_SHAPES[kind]" />
      </g>
    </template>
  </PuzzleGrid>
</template>
