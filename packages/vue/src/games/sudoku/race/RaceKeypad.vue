<script setup lang="ts">
import type { Say } from '../../../game/board-context.js'
import DockedKeypad from '../input/DockedKeypad.vue'
import type { RaceInput } from './useRaceInput.js'

defineProps<{ input: RaceInput; say: Say }>()
</script>

<template>
  <DockedKeypad :input="input" :say="say" :digit-first="input.digitFirst()" />
</template>
