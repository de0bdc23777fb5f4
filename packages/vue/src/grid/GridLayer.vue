<script setup lang="ts">
// An SVG that lies exactly on a board. `unit` is the side of a cell in its coordinates.
withDefaults(defineProps<{ rows: number; cols: number; unit?: number }>(), { unit: 1 })
</script>

<template>
  <svg class="pw-layer" aria-hidden="true" :viewBox="`0 0 ${cols * unit} ${rows * unit}`"><slot /></svg>
</template>
