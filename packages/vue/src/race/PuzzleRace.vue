<script setup lang="ts">
import { invalidOption } from '@puzzle-widgets/core/internal'
import { RACE_LIMITS } from '@puzzle-widgets/core/internal/race'
import { computed, shallowRef } from 'vue'
import GameSelect from './GameSelect.vue'
import GuestName from './GuestName.vue'
import type { RaceEmits, RaceProps } from './options.js'
import RaceCard from './RaceCard.vue'
import RaceHome from './RaceHome.vue'
import { checkHostSettings, useNewRoom } from './useNewRoom.js'
import { emitting, provideRace } from './useRace.js'
import { codeOf, useRoomProp } from './useRoomProp.js'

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

const race = provideRace(props, {
  ...emitting(emit),
  validate(games, appChoices) {
    checkHostSettings(props, games, appChoices)
    if (codeOf(code.value).length <= RACE_LIMITS.nameLength) return
    throw invalidOption('room', codeOf(code.value), `1–${RACE_LIMITS.nameLength} characters`)
  },
})
const { t, room: joined, offered } = race

const hasLookedForSeat = shallowRef(false)
const newRoom = useNewRoom(race, props, () => hasLookedForSeat.value)
const { settings, download } = newRoom
const lastCode = useRoomProp(
  race,
  code,
  () => props.joinOnly,
  newRoom,
  () => (hasLookedForSeat.value = true),
)
const invitation = computed(() => {
  const view = joined.view.value
  return view && props.inviteUrl?.({ game: view.settings.game, room: view.code })
})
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
