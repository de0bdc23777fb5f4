<script setup lang="ts">
import type { ContestPeriod, Seat } from '@puzzle-widgets/core/internal/race'
import { computed, ref, watch } from 'vue'
import { usePresence } from '../browser/lifecycle.js'
import ChoiceGroup from '../controls/ChoiceGroup.vue'
import StandingsList from '../leaderboard/StandingsList.vue'
import { useJob } from '../workers/useJob.js'
import ContestTables from './ContestTables.vue'
import GameSelect from './GameSelect.vue'
import { handEndingToHub } from './hub-endings.js'
import type { ConnectionProps, RaceEmits } from './options.js'
import RaceCard from './RaceCard.vue'
import { useLiveScores } from './useLiveTable.js'
import { emitting, provideRace, type Race } from './useRace.js'

const PERIODS = ['daily', 'yesterday', 'week', 'allTime'] as const

const props = withDefaults(defineProps<ConnectionProps>(), {
  store: undefined,
  heading: undefined,
  locked: undefined,
})
const emit = defineEmits<RaceEmits>()
defineSlots<{
  /** Replaces the card's title. */
  header?(): unknown
}>()

const race: Race = provideRace(props, {
  ...emitting(emit),
  onComplete(finish) {
    handEndingToHub(race, finish)
    emit('complete', finish)
  },
  onGiveUp: () => void handEndingToHub(race),
})
const { t, connection, games, offered, room, canAsk, sit, sitAsUser, report } = race
const chosen = ref<string>()
const picked = ref<(typeof PERIODS)[number]>('daily')
const contestPeriod = ref<ContestPeriod>('daily')
const hasOrg = computed(() => !!connection.welcome.value?.hasOrg)
/** A game's name. In an organisation it may be empty, for all games together. */
const shown = computed({
  get: () =>
    [...offered.value, ...(hasOrg.value ? [''] : [])].find((game) => game === chosen.value) ??
    offered.value[0],
  set: (game) => (chosen.value = game),
})
const tables = useLiveScores(
  race,
  () => (shown.value && !room.view.value ? { game: shown.value } : undefined),
  (question) => connection.request('leaderboard', question),
)
const periods = computed(() =>
  PERIODS.filter((name) => name !== 'yesterday' || tables.value?.yesterday.length),
)
const period = computed(() => (periods.value.includes(picked.value) ? picked.value : 'daily'))

// An attempt that ends after midnight is listed under the day on which it began.
let playedOn: string | undefined
watch(room.view, (view) => (playedOn = view?.daily ?? playedOn))
watch(tables, (fresh) => {
  if (!fresh || !playedOn) return
  picked.value = contestPeriod.value = playedOn === fresh.date ? 'daily' : 'yesterday'
  playedOn = undefined
})

const download = useJob()
// The one attempt must not start for a player who has turned to something else meanwhile.
watch([shown, usePresence()], download.cancel)

/** The game is downloaded first, since the server's clock would not wait for it. */
function playDaily(): void {
  // With its date, going back to an attempt that has just ended cannot start the next day's.
  const request = { game: shown.value, date: tables.value?.attemptDate }
  void download.run(
    () => games.load({ game: request.game }),
    () => sitAsUser(() => connection.request('daily', request)),
    (error) => report(error, playDaily),
  )
}

/** The server's clock is running on it, so it comes back unasked. */
async function findAttempt(): Promise<Seat | null> {
  const seat = await connection.request('resumeDaily', { games: offered.value })
  if (seat) chosen.value = seat.room.settings.game
  return seat
}

watch(canAsk, (can) => can && !room.view.value && sit(findAttempt))
</script>

<template>
  <RaceCard
    data-puzzle="leaderboard"
    natural-height="min(100cqw + 80px, 440px)"
    :label="t(hasOrg ? 'standings' : 'leaderboard')"
    :working="download.slow.value"
  >
    <template v-if="$slots.header" #header><slot name="header" /></template>
    <template #controls>
      <span v-if="offered.length === 1" class="pw-counter">{{ games.titleOf(shown) }}</span>
      <GameSelect v-else v-model="shown" :has-all="hasOrg" />
    </template>

    <div class="pw-standings">
      <ContestTables v-if="hasOrg" v-model:period="contestPeriod" :game="shown || undefined" :wins="tables" />
      <template v-else>
        <ChoiceGroup
          segmented
          :label="t('period')"
          :options="periods"
          :chosen="period"
          :name="t"
          @choose="picked = $event"
        />
        <StandingsList
          v-if="tables?.[period].length"
          :rows="tables[period]"
          :label="t(period)"
          :score="
            period === 'daily' || period === 'yesterday' ? (time) => games.timeText(shown, time) : 'wins'
          "
          :own-id="tables.you"
        />
        <p v-else class="pw-note">{{ tables ? t(period === 'daily' ? 'noTimes' : 'noWins') : '' }}</p>
      </template>
      <button
        v-if="tables && tables.attempt !== 'used'"
        type="button"
        class="pw-button pw-primary"
        data-action="daily"
        @click="playDaily"
      >
        {{ t(tables.attempt === 'open' ? 'playDaily' : 'resumeDaily') }}
      </button>
    </div>

    <template #footer>
      <span v-if="tables">{{ t(tables.attempt === 'used' ? 'attemptUsed' : 'oneAttempt') }}</span>
      <span v-else-if="!shown">{{ t('howScored') }}</span>
    </template>
  </RaceCard>
</template>
