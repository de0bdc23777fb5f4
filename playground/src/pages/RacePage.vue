<script setup lang="ts">
import { PuzzleRace, TeamLeaderboard } from '@puzzle-widgets/vue/race'
import { ref, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { inviteUrl } from '../share.js'
import { useSettings } from '../stores/settings.js'
import { useText } from '../text/index.js'

const t = useText()
const route = useRoute()
const router = useRouter()
const settings = useSettings()
const room = ref<string>()

// The page is kept alive, so going to another one must not take the player out of the room.
watch(
  () => route.query.room,
  (invited) => typeof invited === 'string' && (room.value = invited),
  { immediate: true },
)
watch(room, (code) => route.name === 'race' && router.replace({ query: { room: code } }))
</script>

<template>
  <div class="one-screen">
    <p class="intro">{{ t('raceIntro') }}</p>
    <div class="columns">
      <PuzzleRace v-model:room="room" join-only :user-name="settings.userName" :invite-url="inviteUrl" />
      <TeamLeaderboard :user-name="settings.userName" />
    </div>
  </div>
</template>

<style scoped>
.columns > * {
  /* The introduction takes 36 px of the room. */
  height: min(var(--room) - 36px, 720px);
}
</style>
