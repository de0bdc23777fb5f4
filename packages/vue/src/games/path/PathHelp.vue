<script setup lang="ts">
import { pathGame } from '@puzzle-widgets/core'
import type { PathState } from '@puzzle-widgets/core/internal/path'
import { GuidedGame, HelpExample, HelpPanel } from '../../kit.js'
import { usePathText } from './messages/text.js'
import PathGrid from './PathGrid.vue'
import { TOUR_PUZZLE, tourSteps } from './tour.js'

const t = usePathText()

const stateOf = (puzzle: string, line: number[]): PathState => ({
  ...pathGame.rules.start(pathGame.parsePuzzle(puzzle)),
  line,
})
const CORNER = { area: [2], way: [1, 2, 5] }
</script>

<template>
  <HelpPanel
    :gestures="[t('dragGesture'), t('cutGesture'), t('tapGesture')]"
    :keys="[
      [['←', '↑', '↓', '→'], t('drawKeys')],
      [['Shift+→'], t('moveKeys')],
      [['Enter'], t('cutKey')],
      [['⌫'], t('rubKey')],
    ]"
  >
    <HelpExample :text="t('ruleOrder')"
      ><PathGrid :state="stateOf('1.2/.../3.4', [0, 1, 2, 5, 4, 3, 6, 7, 8])"
    /></HelpExample>
    <HelpExample :text="t('ruleFill')"
      ><PathGrid :state="stateOf('1.2/.../..3', [0, 1, 2, 5, 8])" :broken="[3, 4, 6, 7]"
    /></HelpExample>
    <HelpExample :text="t('ruleWalls')"
      ><PathGrid :state="stateOf('1../.../..2/walls: r1c1-r1c2 r2c1-r2c2', [0, 3, 6, 7, 4, 1, 2, 5, 8])"
    /></HelpExample>
    <HelpExample :text="t('ruleCorner')"
      ><PathGrid :state="stateOf('1../.../..2', [0, 1])" :drawing="CORNER"
    /></HelpExample>
    <template #tour><GuidedGame :puzzle="TOUR_PUZZLE" :steps="tourSteps(t)" /></template>
  </HelpPanel>
</template>
