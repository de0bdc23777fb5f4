<script setup lang="ts">
import { milestonesOf, percentOf, playPlainBot, type BotStrength } from '@puzzle-widgets/core/internal'
import { computed, onScopeDispose, shallowRef, watch } from 'vue'
import { useStyles } from '../../browser/styles.js'
import { useGameCard } from '../../card/useGameCard.js'
import css from '../../controls/lanes.css?inline'
import ProgressBar from '../../controls/ProgressBar.vue'
import { useElapsed } from '../../game/useElapsed.js'
import { formatTenths } from '../../i18n/decimal.js'
import { formatTime } from '../../i18n/time.js'
import { useFrameText } from '../../messages/card.js'
import { useOpponentText } from '../../messages/panels.js'
import { useJob } from '../../workers/useJob.js'
import { useOpponent } from './useOpponent.js'

const t = useOpponentText()
const frameText = useFrameText()
const { game, language, say, stateOf } = useGameCard()
const { strength, verdict } = stateOf(useOpponent)
const { definition } = game
const { status, state, setup } = game
const elapsed = useElapsed(game)
const planner = useJob()
/** When the bot reaches each percent. It follows from the puzzle, so a reload has nothing to save. */
const milestones = shallowRef<number[]>()

const botName = computed(() => t('botAt', { strength: t(strength.value ?? 'medium') }))
const botTime = computed(() => milestones.value?.[99] ?? Infinity)
const botPercent = computed(() => milestones.value?.filter((at) => at <= elapsed.value).length ?? 0)
const ownPercent = computed(() => {
  if (!setup.value) return 0
  return percentOf(definition.completion(state.value, setup.value.puzzle), status.value === 'won')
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
    margin < 60_000
      ? t('seconds', { count: formatTenths(Math.ceil(margin / 100) / 10, language.locale.value) })
      : formatTime(margin)
  return t(
    game.elapsed() < botTime.value ? (game.result()?.assisted ? 'youWonAssisted' : 'youWonBy') : 'botWonBy',
    { by },
  )
}

async function playBot(puzzle: unknown, as: BotStrength, signal: AbortSignal) {
  if (definition.playBot) return definition.playBot(puzzle, as, signal)
  return playPlainBot(
    (await definition.movesToWin?.(definition.rules.start(puzzle), 'fast', signal)) ?? [],
    as,
  )
}

function plan(): void {
  const [puzzle, chosen] = [setup.value?.puzzle, strength.value]
  milestones.value = undefined
  if (puzzle === undefined || !chosen) return planner.cancel()
  void planner.run(
    async (signal) => milestonesOf(definition, puzzle, await playBot(puzzle, chosen, signal)),
    (times) => (milestones.value = times),
    (error) => game.report(error, plan),
  )
}

watch([game.id, strength], plan, { immediate: true })
watch(botPercent, (now, before) => {
  if (now < 100 || before === 100 || status.value !== 'playing') return
  if (!setup.value?.outrun) game.annotate({ opponent: strength.value, outrun: true })
  say(() => t('botFinished', { time: formatTime(botTime.value) }))
})
// After the card's own announcement of the win, which this one extends.
watch(
  status,
  (now, before) => {
    if (now !== 'won' || before === 'loading') return
    say(
      () =>
        `${frameText('wonIn', { time: formatTime(game.elapsed(), game.info.isSpeedGame) })} ${verdictText()}`,
      'spoken',
    )
  },
  { flush: 'post' },
)

useStyles(css)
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
    <li
      v-for="({ name, percent, own, place }, index) in lanes"
      :key="index"
      :title="name"
      :data-place="place"
    >
      <bdi>{{ name }}</bdi>
      <span class="pw-figure">{{ percent }}%</span>
      <ProgressBar :name="name" :percent="percent" :own="own" />
    </li>
  </ol>
</template>
