<script setup lang="ts">
import { balanceGame } from '@puzzle-widgets/core'
import type { BalanceState } from '@puzzle-widgets/core/internal/balance'
import { GuidedGame, HelpExample, HelpPanel } from '../../kit.js'
import BalanceGrid from './BalanceGrid.vue'
import { useBalanceText } from './messages/text.js'
import { TOUR_PUZZLE, tourSteps } from './tour.js'

const t = useBalanceText()

function stateOf(text: string): BalanceState {
  const puzzle = balanceGame.parsePuzzle(text)
  return { puzzle: { ...puzzle, cells: puzzle.cells.map(() => 0) }, values: puzzle.cells }
}
</script>

<template>
  <HelpPanel
    :gestures="[t('tapGesture'), t('rightGesture')]"
    :keys="[
      [['←', '↑', '↓', '→'], t('moveKeys')],
      [['Enter'], t('cycleKey')],
      [['1', '2'], t('symbolKeys')],
      [['Del'], t('clearKey')],
    ]"
  >
    <HelpExample :text="t('ruleHalf')"><BalanceGrid :state="stateOf('1212/2112/1221/2121')" /></HelpExample>
    <HelpExample :text="t('ruleThree')"
      ><BalanceGrid :state="stateOf('..../111./..../....')" :drawing="{ broken: [4, 5, 6] }"
    /></HelpExample>
    <HelpExample :text="t('ruleSigns')"
      ><BalanceGrid :state="stateOf('..../.11./.12./..../same: r2c2-r2c3/differ: r3c2-r3c3')"
    /></HelpExample>
    <HelpExample :text="t('ruleGap')"
      ><BalanceGrid :state="stateOf('112./..../212./....')" :drawing="{ area: [2, 9] }"
    /></HelpExample>
    <template #tour><GuidedGame :puzzle="TOUR_PUZZLE" :steps="tourSteps(t)" /></template>
  </HelpPanel>
</template>
