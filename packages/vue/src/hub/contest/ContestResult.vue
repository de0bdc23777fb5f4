<script setup lang="ts">
import { Flag, Trophy } from 'lucide'
import { computed } from 'vue'
import { AppIcon } from '../../controls/AppIcon.js'
import type { Launch } from '../../game/launch.js'
import { useLauncherText } from '../../messages/launcher.js'
import StandingsTable from '../../race/StandingsTable.vue'
import { useLiveScores } from '../../race/useLiveTable.js'
import { useTile } from '../useTile.js'
import { useContest } from './useContest.js'

const props = defineProps<{ game: string; launch: Launch }>()
defineSlots<{ default(): unknown }>()

const { race } = useContest()
const { t, connection, games, room } = race
const { today, streak } = useTile()
const launcherText = useLauncherText()
const isWon = computed(() => room.me.value?.status === 'finished')
const isTodays = computed(() => room.view.value?.daily === today.value)
// An attempt that ends after midnight is listed under the day on which it began.
const standings = useLiveScores(
  race,
  () => ({
    game: props.game,
    period: isTodays.value ? ('daily' as const) : ('yesterday' as const),
  }),
  (question) => connection.request('standings', question),
)
const place = computed(() => standings.value?.people.find(({ id }) => id === standings.value?.you)?.rank)
/** Today's table has the row of every winner who is ranked. A result that stays open for days is in no table. */
const isStruck = computed(() => isWon.value && isTodays.value && !!standings.value && !place.value)
const summary = computed(() =>
  [
    place.value && t('placeOf', { place: place.value, total: standings.value?.count }),
    isWon.value && streak.value.count > 0 && launcherText('dayStreak', { count: streak.value.count }),
  ]
    .filter(Boolean)
    .join(' · '),
)
const nextStep = computed(() => props.launch.nextStep?.(today.value, props.game))
</script>

<template>
  <div class="pw-race-screen pw-contest-result" :data-won="isWon || undefined">
    <span class="pw-emblem"><AppIcon :icon="isWon ? Trophy : Flag" /></span>
    <span class="pw-title">{{
      isWon ? t('dailyDone', { time: games.timeText(game, room.me.value?.elapsed) }) : t('out')
    }}</span>
    <p class="pw-contest-place" aria-live="polite" :data-place="place" :data-streak="streak.count">
      {{ summary }}
    </p>
    <p v-if="isStruck" role="alert" class="pw-note">{{ t('struck') }}</p>
    <StandingsTable of="people" :standings="standings" :game="game" />
    <slot />
    <button
      v-if="nextStep"
      type="button"
      class="pw-button pw-primary"
      aria-live="polite"
      :data-action="nextStep.action"
      @click="nextStep.run()"
    >
      {{ nextStep.label }}
    </button>
  </div>
</template>
