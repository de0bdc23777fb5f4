<script setup lang="ts">
import { PuzzleHub } from '@puzzle-widgets/vue'
import { TeamLeaderboard } from '@puzzle-widgets/vue/race'
import { useSettings } from '../stores/settings.js'
import { useText } from '../text/index.js'
import { TOKEN_PATH } from '../users.js'

const t = useText()
const settings = useSettings()

async function token(): Promise<string> {
  const response = await fetch(`${TOKEN_PATH}/${settings.user}`, { cache: 'no-store' })
  if (!response.ok) throw new Error(`No token: ${response.status}`)
  return response.text()
}
</script>

<template>
  <div>
    <p class="intro">{{ t('contestIntro') }}</p>
    <div class="columns">
      <PuzzleHub :token="token" />
      <TeamLeaderboard :token="token" />
    </div>
  </div>
</template>

<style scoped>
.columns > * {
  height: clamp(380px, 100vh - 130px, 520px);
}
</style>
