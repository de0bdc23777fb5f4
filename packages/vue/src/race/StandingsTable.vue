<script setup lang="ts">
import type { Standing, Standings } from '@puzzle-widgets/core/internal/race'
import StandingsList from '../leaderboard/StandingsList.vue'
import { useRace } from './useRace.js'

const props = defineProps<{ standings?: Standings; of: 'people' | 'teams'; game?: string }>()

const { t, games, language } = useRace()

function scoreText(score: number): string {
  if (props.game && props.of === 'people' && props.standings?.unit === 'time')
    return games.timeText(props.game, score)
  return t('points', { points: score.toLocaleString(language.locale.value, { numberingSystem: 'latn' }) })
}

const withDetail = (row: Standing) => ({
  ...row,
  detail: row.players ? t('teamSize', { count: row.players }) : row.team,
})
</script>

<template>
  <StandingsList
    v-if="standings?.[of].length"
    :rows="standings[of].map(withDetail)"
    :label="t(of)"
    :score="scoreText"
    :own-id="of === 'people' ? standings.you : standings.yourTeam"
    :own-words="of === 'people' ? 'you' : 'yourTeam'"
  />
  <p v-else class="pw-note">{{ standings ? t('noRows') : '' }}</p>
</template>
