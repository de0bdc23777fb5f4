<script setup lang="ts">
import type { RoomView } from '@puzzle-widgets/core/internal/race'
import { Check, Copy, Flag, Link, Trophy } from 'lucide'
import { computed } from 'vue'
import { copyText } from '../browser/clipboard.js'
import { AppIcon } from '../controls/AppIcon.js'
import IconButton from '../controls/IconButton.vue'
import { useFramePanelsText } from '../messages/panels.js'
import RacerList from './RacerList.vue'
import { useRace } from './useRace.js'

const props = defineProps<{ view: RoomView; invitation?: string }>()

const { t, games, room, connection, isOnline, attempt, leave, say } = useRace()
const { me } = room
const panelText = useFramePanelsText()

const heading = computed(() => {
  const { place, elapsed, status } = me.value ?? {}
  if (place && props.view.daily)
    return t('dailyDone', { time: games.timeText(props.view.settings.game, elapsed) })
  if (place) return place === 1 ? t('youWon') : t('yourPlace', { place })
  return t(status === 'out' ? 'out' : props.view.phase === 'over' ? 'over' : 'underWay')
})

async function copy(text: string): Promise<void> {
  const outcome = await copyText(text)
  say(() => panelText(outcome), outcome === 'copied' ? undefined : 'error')
}

function toggleReady(): void {
  const ready = !me.value?.ready
  if (isOnline.value)
    void attempt(async () => (await connection.confirmUser()) && connection.request('ready', { ready }))
}
</script>

<template>
  <div class="pw-race-screen" :data-won="me?.place === 1 || undefined">
    <template v-if="view.phase !== 'lobby'">
      <span class="pw-emblem"><AppIcon :icon="me?.place === 1 ? Trophy : Flag" /></span>
      <span class="pw-title">{{ heading }}</span>
    </template>
    <button v-if="view.daily" type="button" class="pw-button pw-primary" data-action="back" @click="leave">
      {{ t('back') }}
    </button>
    <template v-else>
      <div class="pw-invite" :data-large="view.phase === 'lobby' || undefined">
        <span class="pw-label">{{ t('code') }}</span>
        <bdi data-room>{{ view.code }}</bdi>
        <IconButton action="copy-code" :icon="Copy" :label="t('copyCode')" @press="copy(view.code)" />
        <IconButton
          v-if="invitation"
          action="copy-link"
          :icon="Link"
          :label="t('copyLink')"
          @press="copy(invitation)"
        />
      </div>
      <RacerList :view="view" />
      <button
        type="button"
        class="pw-button pw-ready"
        :class="{ 'pw-primary': !me?.ready }"
        data-action="ready"
        :aria-pressed="!!me?.ready"
        :aria-disabled="!isOnline || undefined"
        @click="toggleReady"
      >
        <AppIcon v-if="me?.ready" :icon="Check" />
        <span>{{ t(view.phase === 'lobby' || me?.status === 'waiting' ? 'imReady' : 'rematch') }}</span>
      </button>
    </template>
  </div>
</template>
