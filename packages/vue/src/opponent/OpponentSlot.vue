<script setup lang="ts">
import type { BotStrength } from '@puzzle-widgets/core/internal'
import { onMounted, shallowRef, type Component } from 'vue'
import { useJob } from '../engine/useJob.js'
import { useFrame } from '../frame/useFrame.js'
import { useLanguage } from '../locales/language.js'

defineProps<{ strength: BotStrength }>()

const { game } = useFrame()
const language = useLanguage()
const loader = useJob()
const lanes = shallowRef<Component>()

function load(): void {
  void loader.run(
    () => import('./OpponentLanes.vue').finally(language.load),
    (module) => (lanes.value = module.default),
    (error) => game.report(error, load),
  )
}

onMounted(load)
</script>

<template>
  <component :is="lanes" v-if="lanes" :strength="strength" />
  <!-- Holds the room, so that the board does not jump. -->
  <div v-else class="pw-lanes" />
</template>
