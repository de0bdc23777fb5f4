<script setup lang="ts">
import { defineAsyncComponent, type Component } from 'vue'

const props = defineProps<{ id: string }>()

const examples = import.meta.glob<Component>('../../examples/live/*.vue', { import: 'default' })
const example = defineAsyncComponent(examples[`../../examples/live/${props.id}.vue`])
</script>

<template>
  <div class="live-example"><component :is="example" /></div>
</template>

<style>
.live-example {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 280px), 1fr));
  place-items: start center;
  gap: 16px;
  margin: 16px 0;
  --pw-accent: var(--vp-c-brand-3);
  --pw-surface: var(--vp-c-bg);
}

.live-example > [data-puzzle] {
  --pw-max-width: 400px;
}
</style>
