<script setup lang="ts">
import type { Racer, RoomView } from '@puzzle-widgets/core/internal/race'
import { Check, Flag, WifiOff } from 'lucide'
import { computed, ref } from 'vue'
import { AppIcon } from '../controls/AppIcon.js'
import ProgressBar from '../controls/ProgressBar.vue'
import { useRowsBelow } from '../leaderboard/useRowsBelow.js'
import { useRaceText } from '../messages/race.js'
import { useRace } from './useRace.js'

const props = defineProps<{ view: RoomView; compact?: boolean }>()

const { t, games, room, run } = useRace()
const list = ref<HTMLElement>()
// Lanes are drawn on every move, and never scroll.
const rowsBelow = props.compact ? undefined : useRowsBelow(list)
const standingsText = useRaceText()
const isMe = ({ id }: Racer) => id === room.me.value?.id
const nameOf = (racer: Racer) => (isMe(racer) ? standingsText('you', { name: racer.name }) : racer.name)

const ORDER = { finished: 0, playing: 1, out: 2, waiting: 3 }

// Beside the board the lanes keep their order, since jumping rows would distract.
const racers = computed(() => {
  const players = props.view.players.map((racer) =>
    isMe(racer) ? { ...racer, progress: run.progress.value ?? racer.progress } : racer,
  )
  if (props.compact) {
    return players
      .filter(({ status }) => status !== 'waiting')
      .sort((a, b) => Number(isMe(b)) - Number(isMe(a)))
  }
  return players.sort(
    (a, b) => ORDER[a.status] - ORDER[b.status] || (a.place ?? 0) - (b.place ?? 0) || b.progress - a.progress,
  )
})

function figureOf({ status, elapsed, progress, ready, online }: Racer): string {
  if (status === 'finished') return games.timeText(props.view.settings.game, elapsed)
  if (status === 'playing') return `${progress}%`
  if (status === 'out') return t('out')
  if (!online) return t('away')
  return t(props.view.phase !== 'lobby' ? 'watching' : ready ? 'ready' : 'notReady')
}
</script>

<template>
  <ol
    ref="list"
    v-bind="rowsBelow"
    :class="compact ? 'pw-lanes' : 'pw-racers'"
    :aria-label="t('players')"
    :tabindex="rowsBelow?.['data-below'] || (!compact && racers.length > 3) ? 0 : undefined"
    :data-many="racers.length > 2 || undefined"
  >
    <li
      v-for="racer in racers"
      :key="racer.id"
      :data-place="racer.place"
      :data-own="isMe(racer) || undefined"
    >
      <span
        v-if="racer.place"
        role="img"
        class="pw-place"
        :aria-label="standingsText('place', { place: racer.place })"
      >
        {{ racer.place }}
      </span>
      <bdi :title="racer.name">{{ nameOf(racer) }}</bdi>
      <span v-if="!racer.online && !racer.hasLeft" role="img" :title="t('away')" :aria-label="t('away')"
        ><AppIcon :icon="WifiOff"
      /></span>
      <span
        v-else-if="racer.ready && !compact"
        role="img"
        class="pw-is-ready"
        :title="t('ready')"
        :aria-label="t('ready')"
        :aria-hidden="view.phase === 'lobby' || undefined"
      >
        <AppIcon :icon="Check" />
      </span>
      <span v-if="!compact || racers.length <= 2" class="pw-figure">{{ figureOf(racer) }}</span>
      <span v-else-if="racer.status === 'out'" role="img" :title="t('out')" :aria-label="t('out')">
        <AppIcon :icon="Flag" />
      </span>
      <ProgressBar
        v-if="racer.status !== 'waiting'"
        :name="nameOf(racer)"
        :percent="racer.progress"
        :own="isMe(racer)"
      />
    </li>
  </ol>
</template>
