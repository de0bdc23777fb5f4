<script setup lang="ts">
import type { Drawing } from '../board/view.js'
import { useHintStyles } from './styles.js'

defineProps<{ size: number; links?: Drawing['links'] }>()
useHintStyles()
</script>

<template>
  <svg v-if="links?.length" class="pw-links" aria-hidden="true" :viewBox="`0 0 ${size} ${size}`">
    <path
      v-for="({ path, strong }, index) in links"
      :key="index"
      :d="path"
      :data-weak="!strong || undefined"
    />
  </svg>
</template>
