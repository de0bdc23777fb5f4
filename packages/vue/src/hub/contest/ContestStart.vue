<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { levelName } from '../../card/level-name.js'
import DownloadState from '../../race/DownloadState.vue'
import { useDownload } from '../../race/useDownload.js'
import { useContest } from './useContest.js'

// The countdown runs here, before the server is asked, so a player who closes the dialog keeps their attempt.
const props = defineProps<{ game: string; mayPractise: boolean }>()
defineEmits<{ practise: [] }>()

const SECOND = 1000

const { race, attemptAt } = useContest()
const { t, language, connection, games, sit, onError } = race
const attempt = computed(() => attemptAt(props.game))
const isNew = computed(() => attempt.value?.status === 'new')
// The server's clock would not wait for a download.
const download = useDownload(games, () => attempt.value?.settings, onError)
const secondsLeft = ref(0)
const isHeld = defineModel<boolean>('held', { required: true })
const level = computed(() => {
  const [game, settings] = [download.game.value, attempt.value?.settings]
  return game && settings && levelName(game.info, game.view.game, settings, language)
})

async function takeSeat(isWanted: () => boolean): Promise<void> {
  if (!(await connection.confirmUser()) || !isWanted()) return
  // With its date, going back to an attempt that has just ended cannot start the next day's.
  const date = isNew.value ? undefined : attempt.value?.date
  await sit(() => connection.request('daily', { game: props.game, date, isCountedDown: true }))
  if (isWanted()) isHeld.value = true
}

watch(
  () => !!download.game.value && !isHeld.value,
  (mayStart, _, onCleanup) => {
    if (!mayStart) return
    let timer: ReturnType<typeof setTimeout> | undefined
    let isWanted = true
    function tick(left: number): void {
      secondsLeft.value = Math.ceil(left / SECOND)
      if (left > 0) timer = setTimeout(tick, Math.min(left, SECOND), left - SECOND)
      else void takeSeat(() => isWanted)
    }
    tick(isNew.value ? (connection.welcome.value?.countdown ?? 0) : 0)
    onCleanup(() => {
      isWanted = false
      clearTimeout(timer)
    })
  },
  { immediate: true },
)
</script>

<template>
  <DownloadState v-if="!download.game.value" :download="download" />
  <div v-else class="pw-race-screen">
    <span class="pw-title">{{ level }}</span>
    <button
      v-if="isHeld"
      type="button"
      class="pw-button pw-primary"
      data-action="daily"
      @click="isHeld = false"
    >
      {{ t(isNew ? 'playDaily' : 'resumeDaily') }}
    </button>
    <span v-else-if="isNew" :key="secondsLeft" class="pw-countdown" data-countdown>{{
      Math.max(1, secondsLeft)
    }}</span>
    <template v-if="isNew">
      <p role="alert" class="pw-note">{{ t('oneAttempt') }}</p>
      <button
        v-if="mayPractise"
        type="button"
        class="pw-button"
        data-action="practise"
        @keyup.tab="isHeld = true"
        @click="$emit('practise')"
      >
        {{ t('practise') }}
      </button>
    </template>
  </div>
</template>
