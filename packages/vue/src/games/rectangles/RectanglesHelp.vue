<script setup lang="ts">
import { rectanglesGame } from '@puzzle-widgets/core'
import type { RectanglesState } from '@puzzle-widgets/core/internal/rectangles'
import { GuidedGame, HelpExample, HelpPanel } from '../../kit.js'
import { useRectanglesText } from './messages/text.js'
import RectanglesGrid from './RectanglesGrid.vue'
import { TOUR_PUZZLE, tourSteps } from './tour.js'

const t = useRectanglesText()

const EXAMPLES = [
  {
    text: 'ruleCover',
    puzzle: '4../..3/2..',
    boxes: [
      [0, 0, 2, 2],
      [0, 2, 3, 1],
      [2, 0, 1, 2],
    ],
  },
  { text: 'ruleArea', puzzle: '.../.6./...', boxes: [[0, 0, 2, 3]] },
  {
    text: 'ruleShape',
    puzzle: '?s . ./. . ?t/?w . .',
    boxes: [
      [0, 0, 2, 2],
      [0, 2, 3, 1],
      [2, 0, 1, 2],
    ],
  },
  {
    text: 'ruleHidden',
    puzzle: '?w . ./. . ./. ? .',
    boxes: [
      [0, 0, 1, 3],
      [1, 0, 2, 3],
    ],
  },
] as const

const stateOf = ({ puzzle, boxes }: (typeof EXAMPLES)[number]): RectanglesState => ({
  puzzle: rectanglesGame.parsePuzzle(puzzle),
  boxes,
  notes: [],
})
</script>

<template>
  <HelpPanel
    :gestures="[t('dragGesture'), t('tapGesture')]"
    :keys="[
      [['←', '↑', '↓', '→'], t('moveKeys')],
      [['Enter'], t('cornerKey')],
      [['Del'], t('removeKey')],
    ]"
  >
    <HelpExample v-for="example in EXAMPLES" :key="example.text" :text="t(example.text)">
      <RectanglesGrid :state="stateOf(example)" />
    </HelpExample>
    <template #tour><GuidedGame :puzzle="TOUR_PUZZLE" :steps="tourSteps(t)" /></template>
  </HelpPanel>
</template>
