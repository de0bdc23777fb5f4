<script setup lang="ts">
import { PuzzleError } from '@puzzle-widgets/core'
import { useStyles } from '../browser/styles.js'
import CardShell from '../card/CardShell.vue'
import { ErrorWords } from '../card/ErrorWords.js'
import { setUpCard, type CardProps } from '../card/setUpCard.js'
import { useOptionError } from '../game/useOptionError.js'
import { useFrameText } from '../messages/card.js'
import { useRecordsText } from '../messages/panels.js'
import { useRaceText } from '../messages/race.js'
import { checkAppearanceProps } from '../theme/appearance.js'
import { checkLeaderboard, type LeaderboardRow, type ScoreFormat } from './rows.js'
import css from './standings.css?inline'
import StandingsList from './StandingsList.vue'

interface Props extends CardProps {
  /** Best first. Until there is a list, the card says that it is working. */
  rows?: readonly LeaderboardRow[]
  /** How a score is written: as a `time` (the default), as `wins`, as a `number`, or by your function. */
  score?: ScoreFormat
  /** The row with this `id` is marked as the player's own. */
  userId?: string | number
}

const props = withDefaults(defineProps<Props>(), { heading: undefined, locked: undefined, score: 'time' })
const emit = defineEmits<{
  /** A prop is wrong. */
  error: [event: PuzzleError]
}>()
defineSlots<{
  /** Replaces the card's title. */
  header?(): unknown
  /** Your own controls at the end of the header, such as a choice of period. */
  actions?(): unknown
}>()

const { options, language } = setUpCard(() => props)
const t = useRaceText(language)
const recordsText = useRecordsText(language)
const frameText = useFrameText(language)
const error = useOptionError(
  () => {
    checkAppearanceProps(options.value)
    checkLeaderboard(props.rows, props.score)
  },
  (found) => emit('error', found),
)

useStyles(css)
</script>

<template>
  <CardShell data-puzzle="leaderboard" natural-height="280px" :name="recordsText('leaderboard')">
    <template v-if="$slots.header" #header><slot name="header" /></template>
    <template v-if="$slots.actions" #controls><slot name="actions" /></template>
    <div class="pw-standings" :aria-busy="!rows || undefined">
      <div v-if="error" role="alert" data-tone="error"><ErrorWords :error="error" /></div>
      <StandingsList
        v-else-if="rows?.length"
        :rows="rows"
        :score="score"
        :own-id="options.userId"
        :label="heading || recordsText('leaderboard')"
      />
      <p v-else class="pw-note">{{ rows ? t('noRows') : frameText('working') }}</p>
    </div>
  </CardShell>
</template>
