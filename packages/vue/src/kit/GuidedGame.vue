<script setup lang="ts" generic="State, Move">
import type { Rules } from '@puzzle-widgets/core'
import { computed, ref, shallowRef } from 'vue'
import { createFocusScope } from '../browser/focus-scope.js'
import { useGameCard } from '../card/useGameCard.js'
import TourPanel from '../features/help/TourPanel.vue'
import type { TourStep } from './guidance.js'
import { useGridText } from './messages/grid.js'

// A first game on the card's own board and input. The card's game knows nothing of it.
const props = defineProps<{
  /** A small puzzle, as an object. */
  puzzle: object
  /** The last one is done when the puzzle is solved. */
  steps: readonly TourStep<State, Move>[]
}>()

const t = useGridText()
const { view, language, layout } = useGameCard()
const rules = view.game.rules as Rules<object, State, Move>
const scope = createFocusScope()
const state = shallowRef(rules.start(props.puzzle))
const index = ref(0)
const step = computed(() => props.steps.at(index.value))
const hasStrayed = ref(false)

function play(move: unknown): boolean {
  const before = state.value
  hasStrayed.value = !step.value?.allows(move as Move, before)
  if (!hasStrayed.value) state.value = rules.apply(before, move as Move)
  while (step.value?.isDone(state.value)) index.value++
  return state.value !== before
}

const input = view.useInput({
  focus: scope,
  language,
  layout,
  play,
  // The guide's own line says all there is to say.
  say() {},
  preferences: view.preferences ?? {},
  id: () => 'tour',
  state: () => state.value,
  isPlayable: () => !!step.value,
  isPlayback: () => false,
  props: () => ({}),
  isOn: () => true,
  drawing: () => step.value?.drawing,
})
</script>

<template>
  <TourPanel
    :title="t('tourTitle')"
    :instruction="step?.text() ?? ''"
    :correction="hasStrayed ? t('tourWrong', { instruction: step?.text() }) : undefined"
    :is-done="!step"
    :scope="scope"
    :board-keys="input.onKey"
  >
    <component :is="view.Board" :input="input" :drawing="step?.drawing" />
  </TourPanel>
</template>
