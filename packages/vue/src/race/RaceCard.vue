<script setup lang="ts">
import { LoaderCircle, Unplug, WifiOff } from 'lucide'
import { computed, watch } from 'vue'
import { AppIcon } from '../frame/AppIcon.js'
import { useLaneStyles } from '../frame/lane-styles.js'
import MessageLine from '../frame/MessageLine.vue'
import type { GameStatus } from '../frame/options.js'
import { usePanelStyles } from '../frame/panel-styles.js'
import { useFrameText } from '../frame/text.js'
import type { Message } from '../frame/useFrame.js'
import WidgetCard from '../frame/WidgetCard.vue'
import NameForm from './NameForm.vue'
import RaceRoom from './RaceRoom.vue'
import RoomHeader from './RoomHeader.vue'
import { useRaceStyles } from './styles.js'
import { useRaceErrorText } from './text.js'
import { useCommentary } from './useCommentary.js'
import { useRace } from './useRace.js'

defineProps<{ label: string; invitation?: string }>()

const race = useRace()
const { t, language, options, card, guest, connection, room, run, blocker, failure, isOnline } = race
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

const status = computed((): GameStatus => {
  if (screen.value === 'line') return link.value === 'offline' ? 'error' : 'loading'
  if (screen.value === 'blocked') return 'error'
  if (room.view.value?.phase === 'countdown') return 'ready'
  const states = { waiting: 'ready', playing: 'playing', finished: 'won', out: 'lost' } as const
  return states[room.me.value?.status ?? 'waiting']
})

const message = computed((): Message | undefined => {
  if (screen.value === 'blocked' || screen.value === 'name') return undefined
  if (link.value === 'online' || link.value === 'refused') return commentary.value
  const hasBoard = run.playable.value || run.isPending.value
  const key = link.value === 'offline' && hasBoard ? 'offlinePlaying' : link.value
  // Without a room, the same words stand in the middle of the card.
  const tone = screen.value === 'line' ? 'spoken' : link.value === 'offline' ? 'error' : undefined
  return { text: () => t(key), tone }
})

watch([screen, () => room.view.value?.phase, run.playable], () => card.keepFocus())

usePanelStyles()
useLaneStyles()
useRaceStyles()
</script>

<template>
  <WidgetCard
    :label="label"
    :theme="options.theme"
    :data-state="language.pending.value ? 'loading' : status"
    :data-connection="link"
  >
    <RoomHeader v-if="screen === 'room'" />
    <div v-else class="pw-header">
      <span class="pw-title">{{ label }}</span>
      <slot v-if="screen === 'home'" name="header" />
    </div>

    <div class="pw-race" :data-screen="screen">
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
        <div v-if="failure && isOnline" role="alert" data-tone="error">{{ errorText(failure) }}</div>
        <slot v-else-if="screen === 'home'" name="footer" />
      </MessageLine>
    </div>
  </WidgetCard>
</template>
