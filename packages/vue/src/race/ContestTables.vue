<script setup lang="ts">
import { CONTEST_PERIODS, type ContestPeriod, type Leaderboard } from '@puzzle-widgets/core/internal/race'
import { computed, ref } from 'vue'
import ChoiceGroup from '../controls/ChoiceGroup.vue'
import StandingsList from '../leaderboard/StandingsList.vue'
import StandingsTable from './StandingsTable.vue'
import { useLiveScores } from './useLiveTable.js'
import { useRace } from './useRace.js'

// The standings in one game, or without `game` in all. With `wins`, the team's races are a third table.
const props = defineProps<{ game?: string; wins?: Pick<Leaderboard, 'you' | 'week' | 'allTime'> }>()
const period = defineModel<ContestPeriod>('period', { default: 'daily' })

const RACE_PERIODS = ['week', 'allTime'] as const

const race = useRace()
const { t, connection } = race
const picked = ref<'people' | 'teams' | 'races'>('people')
const racePeriod = ref<(typeof RACE_PERIODS)[number]>('week')
const views = computed(() => [
  'people' as const,
  ...(connection.welcome.value?.hasOrg ? ['teams' as const] : []),
  ...(props.wins ? ['races' as const] : []),
])
const view = computed(() => (views.value.includes(picked.value) ? picked.value : 'people'))
const standings = useLiveScores(
  race,
  () => ({ game: props.game, period: period.value }),
  (question) => connection.request('standings', question),
)
</script>

<template>
  <div class="pw-standings-picks">
    <ChoiceGroup
      v-if="views.length > 1"
      segmented
      :label="t('standings')"
      :options="views"
      :chosen="view"
      :name="t"
      @choose="picked = $event"
    />
    <select
      v-if="view === 'races'"
      v-model="racePeriod"
      class="pw-game-select"
      form=""
      :aria-label="t('period')"
    >
      <option v-for="name in RACE_PERIODS" :key="name" :value="name">{{ t(name) }}</option>
    </select>
    <select v-else v-model="period" class="pw-game-select" form="" :aria-label="t('period')">
      <option v-for="name in CONTEST_PERIODS" :key="name" :value="name">{{ t(name) }}</option>
    </select>
  </div>
  <StandingsTable v-if="view !== 'races'" :standings="standings" :of="view" :game="game" />
  <StandingsList
    v-else-if="wins?.[racePeriod].length"
    :rows="wins[racePeriod]"
    :label="t('races')"
    score="wins"
    :own-id="wins.you"
  />
  <p v-else class="pw-note">{{ t('noWins') }}</p>
</template>
