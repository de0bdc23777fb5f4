<script setup lang="ts">
import { LoaderCircle, Unplug, WifiOff } from 'lucide'
import { computed, watch } from 'vue'
import { useStyles } from '../browser/styles.js'
import CardShell from '../card/CardShell.vue'
import MessageLine from '../card/MessageLine.vue'
import panelCss from '../card/panels/panels.css?inline'
import { useCardBasics } from '../card/setUpCard.js'
import { AppIcon } from '../controls/AppIcon.js'
import LinkButton from '../controls/LinkButton.vue'
import laneCss from '../controls/lanes.css?inline'
import type { GameStatus } from '../game/options.js'
import type { Message } from '../game/board-context.js'
import standingsCss from '../leaderboard/standings.css?inline'
import { useFrameText } from '../messages/card.js'
import DownloadState from './DownloadState.vue'
import NameForm from './NameForm.vue'
import css from './race.css?inline'
import RaceRoom from './RaceRoom.vue'
import RoomHeader from './RoomHeader.vue'
import { useRaceErrorText } from './text.js'
import { useCommentary } from './useCommentary.js'
import { useRace } from './useRace.js'

const props = defineProps<{
  label: string
  invitation?: string
  /** Whether the home screen still waits for its game. */
  loading?: boolean
  /** Whether something that the player asked for is taking long. */
  working?: boolean
  /** In the hub's dialog, which has its own title and way out. */
  isInDialog?: boolean
}>()

const race = useRace()
const { t, language, focus, guest, connection, room, download, run, blocker, failure, isOnline } = race
const { link } = connection
const frameText = useFrameText()
const errorText = useRaceErrorText()
const commentary = useCommentary(race)
const { layout } = useCardBasics()
layout.canBeCompact.value = true

const screen = computed(() => {
  if (blocker.value) return 'blocked'
  if (guest.needsName.value) return 'name'
  // The lobby waits for the game, so that nobody is ready for a race that they cannot yet see.
  if (room.view.value) return download.game.value ? 'room' : 'download'
  return isOnline.value ? 'home' : 'line'
})

const hasBoard = computed(
  () => screen.value === 'room' && room.me.value?.status === 'playing' && !!run.state.value,
)

const status = computed((): GameStatus => {
  if (screen.value === 'line') return link.value === 'offline' ? 'error' : 'loading'
  if (screen.value === 'blocked') return 'error'
  if (screen.value === 'download') return download.error.value ? 'error' : 'loading'
  if (screen.value === 'home' && props.loading) return 'loading'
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
  if (link.value === 'online' || link.value === 'refused')
    return screen.value === 'download' ? undefined : commentary.value
  const key = link.value === 'offline' ? offlineKey() : link.value
  // Without a room, the same words stand in the middle of the card.
  const tone = screen.value === 'line' ? 'spoken' : link.value === 'offline' ? 'error' : undefined
  return { text: () => t(key), tone }
})

const shownFailure = computed(() => (isOnline.value ? failure.value : undefined))

function retry(): void {
  const again = failure.value?.retry
  failure.value = undefined
  focus.keepFocus()
  again?.()
}

watch([screen, () => room.view.value?.phase, run.playable, hasBoard], () => focus.keepFocus())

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
      <RoomHeader v-if="screen === 'room' || screen === 'download'" :is-in-dialog="isInDialog" />
      <slot v-else-if="screen === 'home'" name="controls" />
    </template>

    <div
      class="pw-race"
      :class="{ 'pw-play': hasBoard, 'pw-compact pw-railed': hasBoard && layout.isCompact.value }"
      :data-stretchy="(hasBoard && download.game.value?.view.isStretchy) || undefined"
      :data-screen="screen"
    >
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
      <RaceRoom
        v-else-if="room.view.value && download.game.value"
        :view="room.view.value"
        :game="download.game.value"
        :invitation="invitation"
        ><slot name="result"
      /></RaceRoom>
      <DownloadState v-else-if="screen === 'download'" :download="download" />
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

      <MessageLine :message="shownFailure ? undefined : message" :working="working">
        <template #text
          ><div v-if="shownFailure" role="alert" data-tone="error">{{ errorText(shownFailure.error) }}</div>
          <component :is="race.note.value" v-else-if="hasBoard && race.note.value" />
          <slot v-else-if="screen === 'home'" name="footer"
        /></template>
        <LinkButton v-if="shownFailure?.retry" action="retry" :label="frameText('retry')" @click="retry" />
      </MessageLine>
    </div>
  </CardShell>
</template>
