<script setup lang="ts">
// A rule in "How to play": a small board, and the sentence that it illustrates.
defineProps<{ text: string }>()
defineSlots<{ default(): unknown }>()
</script>

<template>
  <div class="pw-illustrated">
    <div class="pw-example" aria-hidden="true"><slot /></div>
    <p>{{ text }}</p>
  </div>
</template>
