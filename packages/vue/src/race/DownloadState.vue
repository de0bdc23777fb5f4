<script setup lang="ts">
import { LoaderCircle, Unplug } from 'lucide'
import { watch } from 'vue'
import { AppIcon } from '../controls/AppIcon.js'
import { useFrameText } from '../messages/card.js'
import { useRaceErrorText } from './text.js'
import type { Download } from './useDownload.js'
import { useRace } from './useRace.js'

// Stands in for whatever needs a game that has not arrived.
const props = defineProps<{ download: Download }>()

const { focus } = useRace()
const frameText = useFrameText()
const errorText = useRaceErrorText()
const { error, isSlow, retry } = props.download

// Trying again removes the button that has the focus.
watch(error, () => focus.keepFocus())
</script>

<template>
  <div class="pw-race-screen pw-race-download" :aria-busy="!error || undefined">
    <template v-if="error">
      <span class="pw-emblem"><AppIcon :icon="Unplug" /></span>
      <div role="alert" data-tone="error">{{ errorText(error) }}</div>
      <button
        v-if="error.code === 'load-failed'"
        type="button"
        class="pw-button"
        data-action="retry"
        @click="retry"
      >
        {{ frameText('retry') }}
      </button>
    </template>
    <span v-else-if="isSlow" role="img" class="pw-emblem" :aria-label="frameText('working')">
      <AppIcon class="pw-spinner" :icon="LoaderCircle" />
    </span>
  </div>
</template>
