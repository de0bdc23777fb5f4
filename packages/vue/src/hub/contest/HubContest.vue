<script setup lang="ts">
import { computed, ref, shallowRef, watch, type Component } from 'vue'
import type { ConnectionProps } from '../../race/options.js'
import { useRaceErrorText } from '../../race/text.js'
import { useJob } from '../../workers/useJob.js'
import type { Contest } from '../contest-state.js'
import { useTile } from '../useTile.js'
import { provideContest } from './useContest.js'

// The hub's line to its server. The dialog of a game goes into the slot, where it can reach that line.
const props = withDefaults(defineProps<ConnectionProps>(), {
  store: undefined,
  heading: undefined,
  locked: undefined,
})
defineSlots<{ default(): unknown }>()

const tile = useTile()
const { race, day, seatedGame, attemptAt, daysWon, isStranger } = provideContest(props, tile)
const { t, connection, run, offered, blocker, failure, canAsk, language } = race
const errorText = useRaceErrorText(language)
const job = useJob()
const Standings = shallowRef<Component>()
const showsStandings = ref(false)

const trouble = computed(() => {
  if (connection.link.value === 'offline') return t('contestDown')
  const error = blocker.value ?? (day.value ? undefined : failure.value?.error)
  return error && errorText(error)
})
const wonDays = computed(() => offered.value.flatMap(daysWon))

const contest: Contest = {
  get date() {
    return day.value?.date
  },
  get trouble() {
    return trouble.value
  },
  get isStranger() {
    return isStranger.value
  },
  get wonDays() {
    return wonDays.value
  },
  offers: (game) => !!blocker.value || offered.value.includes(game),
  // A connection has one seat, which is not given up while the server lacks some of its moves.
  canOpen: (game) => !!day.value && (game === seatedGame.value || (canAsk.value && !run.hasUnsent.value)),
  standingOf(game) {
    const attempt = attemptAt(game)
    return attempt && { status: attempt.status, done: attempt.progress, elapsed: attempt.elapsed }
  },
  settingsOf: (game) => attemptAt(game)?.settings,
  showStandings: () =>
    void job.run(
      () => language.loadModule(() => import('./StandingsDialog.vue')),
      (module) => ([Standings.value, showsStandings.value] = [module.default, true]),
      (error) => tile.report((tile.failure.value = error)),
    ),
  retry: connection.retry,
}

// The next user must not find their clock running in a dialog that they did not open.
watch([connection.user, () => tile.options.value.locked], () => {
  showsStandings.value = false
  tile.close()
})
defineExpose({ contest })
</script>

<template>
  <slot />
  <Standings v-if="Standings && showsStandings" :anchor="tile.root.value" @close="showsStandings = false" />
</template>
