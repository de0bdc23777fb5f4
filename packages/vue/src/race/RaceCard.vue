<script setup lang="ts">
import { LoaderCircle, Unplug, WifiOff } from 'lucide'
import { computed, watch } from 'vue'
import { useStyles } from '../browser/styles.js'
import CardShell from '../card/CardShell.vue'
import MessageLine from '../card/MessageLine.vue'
import panelCss from '../card/panels/panels.css?inline'
import { AppIcon } from '../controls/AppIcon.js'
import laneCss from '../controls/lanes.css?inline'
import type { GameStatus } from '../game/options.js'
import type { Message } from '../game/board-context.js'
import standingsCss from '../leaderboard/standings.css?inline'
import { useFrameText } from '../messages/card.js'
import NameForm from './NameForm.vue'
import css from './race.css?inline'
import RaceRoom from './RaceRoom.vue'
import RoomHeader from './RoomHeader.vue'
import { useRaceErrorText } from './text.js'
import { useCommentary } from './useCommentary.js'
import { useRace } from './useRace.js'

defineProps<{ label: string; invitation?: string }>()

const race = useRace()
const { t, language, focus, guest, connection, room, run, blocker, failure, isOnline } = race
const { link } = connection
const frameText = useFrameText()
const errorText = useRaceErrorText()
const commentary = useCommentary(race)

const screen = computed(() => {
  if (blocker.value) return 'blocked'
  if (guest.needsName.value) return 'name'
  if (room.view.value) return 'room'
  return isOnline.value ? 'home' : 'line'
})

const hasBoard = computed(
  () => screen.value === 'room' && room.me.value?.status === 'playing' && !!run.state.value,
)

const status = computed((): GameStatus => {
  if (screen.value === 'line') return link.value === 'offline' ? 'error' : 'loading'
  if (screen.value === 'blocked') return 'error'
  if (room.view.value?.phase === 'countdown') return 'ready'
  const states = { waiting: 'ready', playing: 'playing', finished: 'won', out: 'lost' } as const
  return states[room.me.value?.status ?? 'waiting']
})

function offlineKey() {
  if (!run.playable.value && !run.isPending.value) return 'offline'
  if (!run.isKept.value) return 'offlineUnkept'
  return run.isPending.value ? 'offlineSolved' : 'offlinePlaying'
}

const message = computed((): Message | undefined => {
  if (screen.value === 'blocked' || screen.value === 'name') return undefined
  if (link.value === 'online' || link.value === 'refused') return commentary.value
  const key = link.value === 'offline' ? offlineKey() : link.value
  // Without a room, the same words stand in the middle of the card.
  const tone = screen.value === 'line' ? 'spoken' : link.value === 'offline' ? 'error' : undefined
  return { text: () => t(key), tone }
})

watch([screen, () => room.view.value?.phase, run.playable], () => focus.keepFocus())

useStyles(panelCss, laneCss, standingsCss, css)
</script>

<template>
  <CardShell
    :name="label"
    :reserved="118"
    :data-state="language.pending.value ? 'loading' : status"
    :data-connection="link"
  >
    <template v-if="$slots.header" #header><slot name="header" /></template>
    <template #controls>
      <RoomHeader v-if="screen === 'room'" />
      <slot v-else-if="screen === 'home'" name="controls" />
    </template>

    <div class="pw-race" :class="{ 'pw-play': hasBoard }" :data-screen="screen">
      <div v-if="blocker" class="pw-race-screen">
        <span class="pw-emblem"><AppIcon :icon="Unplug" /></span>
        <div role="alert" data-tone="error">{{ errorText(blocker) }}</div>
        <button
          v-if="link === 'refused'"
          type="button"
          class="pw-button"
          data-action="retry"
          @click="connection.retry"
        >
          {{ frameText('retry') }}
        </button>
      </div>
      <NameForm v-else-if="screen === 'name'" />
      <RaceRoom v-else-if="room.view.value" :view="room.view.value" :invitation="invitation" />
      <slot v-else-if="screen === 'home'" />
      <div v-else-if="link === 'offline'" class="pw-race-screen">
        <span class="pw-emblem"><AppIcon :icon="WifiOff" /></span>
        <p class="pw-note" aria-hidden="true">{{ t('offline') }}</p>
        <button type="button" class="pw-button" data-action="retry" @click="connection.retry">
          {{ frameText('retry') }}
        </button>
      </div>
      <div v-else class="pw-race-screen" aria-hidden="true">
        <span class="pw-emblem"><AppIcon class="pw-spinner" :icon="LoaderCircle" /></span>
        <p class="pw-note">{{ t(link === 'reconnecting' ? link : 'connecting') }}</p>
      </div>

      <MessageLine :message="failure && isOnline ? undefined : message">
        <template #text
          ><div v-if="failure && isOnline" role="alert" data-tone="error">{{ errorText(failure) }}</div>
          <component :is="race.note.value" v-else-if="hasBoard && race.note.value" />
          <slot v-else-if="screen === 'home'" name="footer"
        /></template>
      </MessageLine>
    </div>
  </CardShell>
</template>
