<script setup lang="ts">
import { starsGame } from '@puzzle-widgets/core'
import type { StarsState } from '@puzzle-widgets/core/internal/stars'
import { GuidedGame, HelpExample, HelpPanel } from '../../kit.js'
import { useStarsText } from './messages/text.js'
import StarsGrid from './StarsGrid.vue'
import { TOUR_PUZZLE, tourSteps } from './tour.js'

const t = useStarsText()
const puzzle = starsGame.parsePuzzle('AABB/ACCB/CCDB/DDDD')

const stateOf = (marks: string): StarsState => ({
  puzzle,
  marks: [...marks].map((sign) => (sign === '*' ? 'star' : sign === 'x' ? 'cross' : 'empty')),
})
const confined: StarsState = {
  ...stateOf('..xx............'),
  puzzle: starsGame.parsePuzzle('AABB/CCCB/CCDB/DDDD'),
}
</script>

<template>
  <HelpPanel
    :gestures="[t('tapGesture'), t('dragGesture'), t('rightGesture')]"
    :keys="[
      [['←', '↑', '↓', '→'], t('moveKeys')],
      [['Enter'], t('cycleKey')],
      [['S'], t('starKey')],
      [['X'], t('crossKey')],
      [['Del'], t('clearKey')],
    ]"
  >
    <HelpExample :text="t('ruleOne')"><StarsGrid :state="stateOf('.*.....**.....*.')" /></HelpExample>
    <HelpExample :text="t('ruleTouch')"
      ><StarsGrid :state="stateOf('.....*....*.....')" :broken="[5, 10]"
    /></HelpExample>
    <HelpExample :text="t('ruleCross')"><StarsGrid :state="stateOf('x*xxxxx..x...x..')" /></HelpExample>
    <HelpExample :text="t('ruleConfined')"
      ><StarsGrid :state="confined" :drawing="{ area: [0, 1], targets: [2, 3] }"
    /></HelpExample>
    <template #tour><GuidedGame :puzzle="TOUR_PUZZLE" :steps="tourSteps(t)" /></template>
  </HelpPanel>
</template>
