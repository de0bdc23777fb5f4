<script setup lang="ts">
import { invalidOption } from '@puzzle-widgets/core/internal'
import { RACE_LIMITS, type Seat } from '@puzzle-widgets/core/internal/race'
import { computed, shallowRef, watch } from 'vue'
import GameSelect from './GameSelect.vue'
import GuestName from './GuestName.vue'
import type { RaceEmits, RaceProps } from './options.js'
import RaceCard from './RaceCard.vue'
import RaceHome from './RaceHome.vue'
import { checkHostSettings, useNewRoom } from './useNewRoom.js'
import { provideRace } from './useRace.js'
import { useReadiness } from './useReadiness.js'

const props = withDefaults(defineProps<RaceProps>(), {
  store: undefined,
  heading: undefined,
  locked: undefined,
})
const emit = defineEmits<RaceEmits>()
defineSlots<{
  /** Replaces the card's title. */
  header?(): unknown
}>()
/** The room to be in, which is made if the team has none by that code. It follows the player's own choice. */
const code = defineModel<string>('room')

const wanted = computed(() => String(code.value ?? '').trim())
const race = provideRace(props, emit, (games, appChoices) => {
  checkHostSettings(props, games, appChoices)
  if (wanted.value.length <= RACE_LIMITS.nameLength) return
  throw invalidOption('room', wanted.value, `1–${RACE_LIMITS.nameLength} characters`)
})
const { t, room: joined, connection, isOnline, canAsk, offered, leftOffline, sit, leave } = race
useReadiness(race)

const lastCode = shallowRef<string>()
const hasLookedForSeat = shallowRef(false)
const newRoom = useNewRoom(race, props, () => hasLookedForSeat.value)
const { settings, download } = newRoom
const invitation = computed(() => {
  const view = joined.view.value
  return view && props.inviteUrl?.({ game: view.settings.game, room: view.code })
})
const isSeatedAsWanted = () => joined.view.value?.code === wanted.value.toUpperCase()

/** The host's room, or else the one that the player was in before a reload. */
async function findSeat(): Promise<Seat | null> {
  const code = wanted.value
  if (code && props.joinOnly) return connection.request('join', { code })
  if (code) return connection.request('open', { code, settings: settings.value })
  return connection.request('resume', { games: offered.value })
}

const canFindSeat = computed(() => canAsk.value && !newRoom.needsGameForSettings.value)
watch(canFindSeat, async (can) => {
  if (!can) return
  if (!joined.view.value) await sit(findSeat)
  hasLookedForSeat.value = true
})
watch(wanted, async () => {
  if (isSeatedAsWanted()) return
  if (joined.view.value) await leave()
  if (wanted.value && canFindSeat.value) await sit(findSeat)
})
watch(
  () => joined.view.value?.code,
  (now, before) => {
    lastCode.value = before
    // Losing a seat to a change of user or server, or on the way to another room, is no choice of room.
    const hasLeft = !now && (isOnline.value || !!leftOffline.value) && before === wanted.value.toUpperCase()
    if (hasLeft || (now && !isSeatedAsWanted())) code.value = now
  },
  { flush: 'post' },
)
</script>

<template>
  <RaceCard
    :label="t('race')"
    :invitation="invitation"
    :loading="!download.game.value && !download.error.value"
    :data-puzzle="(joined.view.value?.settings ?? settings).game"
    :data-race="joined.view.value?.phase ?? 'none'"
  >
    <template v-if="$slots.header" #header><slot name="header" /></template>
    <template v-if="offered.length > 1" #controls>
      <GameSelect :model-value="settings.game" @update:model-value="newRoom.pickGame" />
    </template>
    <RaceHome :new-room="newRoom" :last-code="lastCode" />
    <template #footer><GuestName /></template>
  </RaceCard>
</template>
