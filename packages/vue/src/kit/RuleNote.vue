<script setup lang="ts">
import { computed } from 'vue'
import type { GridInput } from './useGridInput.js'

// The goal, or a rule that is broken. It gives way to any message that can be seen.
const props = defineProps<{ input: GridInput }>()

const note = computed(() => props.input.note())
</script>

<template>
  <div v-if="note" class="pw-rule-note" :data-tone="note.tone">{{ note.text() }}</div>
</template>
