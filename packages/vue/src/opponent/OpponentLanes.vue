<script setup lang="ts">
import type { SlidingPuzzle, SlidingState, SudokuState } from '@puzzle-widgets/core'
import {
  percentOf,
  slidingCompletion,
  sudokuCompletion,
  type BotStrength,
} from '@puzzle-widgets/core/internal'
import { computed, onScopeDispose, shallowRef, watch } from 'vue'
import { useJob } from '../engine/useJob.js'
import { useLaneStyles } from '../frame/lane-styles.js'
import ProgressBar from '../frame/ProgressBar.vue'
import { formatTime, useFrameText } from '../frame/text.js'
import { useElapsed } from '../frame/useElapsed.js'
import { useFrame } from '../frame/useFrame.js'
import { useOpponentText } from './text.js'

const props = defineProps<{ strength: BotStrength }>()

const t = useOpponentText()
const frameText = useFrameText()
const { game, verdict, say } = useFrame()
const { status, state, setup } = game
const elapsed = useElapsed(game)
const planner = useJob()
/** When the bot reaches each percent. It follows from the puzzle, so a reload has nothing to save. */
const milestones = shallowRef<number[]>()

const botName = computed(() => t('botAt', { strength: t(props.strength) }))
const botTime = computed(() => milestones.value?.[99] ?? Infinity)
const botPercent = computed(() => milestones.value?.filter((at) => at <= elapsed.value).length ?? 0)
const ownPercent = computed(() => {
  if (!state.value) return 0
  const completion =
    game.name === 'sudoku'
      ? sudokuCompletion(state.value as SudokuState)
      : slidingCompletion(setup.value?.puzzle as SlidingPuzzle, state.value as SlidingState)
  return percentOf(completion, status.value === 'won')
})

const lanes = computed(() => {
  const isWon = status.value === 'won' && !!milestones.value
  const botLeads = botPercent.value === 100
  return [
    { name: t('you'), percent: ownPercent.value, own: true, place: isWon ? (botLeads ? 2 : 1) : undefined },
    { name: botName.value, percent: botPercent.value, place: botLeads ? 1 : undefined },
  ]
})

function verdictText(): string {
  if (!milestones.value) return ''
  if (status.value !== 'won') return t('botWon', { time: formatTime(botTime.value) })
  const margin = Math.abs(botTime.value - game.elapsed())
  const by =
    margin < 60_000 ? t('seconds', { count: (Math.ceil(margin / 100) / 10).toFixed(1) }) : formatTime(margin)
  return t(
    game.elapsed() < botTime.value ? (game.result()?.assisted ? 'youWonAssisted' : 'youWonBy') : 'botWonBy',
    { by },
  )
}

function plan(): void {
  const puzzle = setup.value?.puzzle
  milestones.value = undefined
  if (!puzzle) return planner.cancel()
  void planner.run(
    (signal) => game.paceBot(puzzle, props.strength, signal),
    (times) => (milestones.value = times),
    (error) => game.report(error, plan),
  )
}

watch([game.id, () => props.strength], plan, { immediate: true })
watch(botPercent, (now, before) => {
  if (now < 100 || before === 100 || status.value !== 'playing') return
  say(() => t('botFinished', { time: formatTime(botTime.value) }))
})
// After the frame's own announcement of the win, which this one extends.
watch(
  status,
  (now, before) => {
    if (now !== 'won' || before === 'loading') return
    say(() => `${frameText('wonIn', { time: formatTime(game.elapsed()) })} ${verdictText()}`, 'spoken')
  },
  { flush: 'post' },
)

useLaneStyles()
verdict.value = verdictText
onScopeDispose(() => (verdict.value = undefined))
</script>

<template>
  <ol
    class="pw-lanes"
    :data-opponent="strength"
    :aria-busy="!milestones || undefined"
    :aria-label="t('progress')"
  >
    <li v-for="({ name, percent, own, place }, index) in lanes" :key="index" :data-place="place">
      <bdi>{{ name }}</bdi>
      <span class="pw-figure">{{ percent }}%</span>
      <ProgressBar :name="name" :percent="percent" :own="own" />
    </li>
  </ol>
</template>
