<script setup lang="ts">
import { PuzzleGame } from '@puzzle-widgets/vue'
import { onUnmounted, ref, shallowRef, watchEffect } from 'vue'
import { useRoute } from 'vue-router'

const route = useRoute()
const shared = shallowRef<{ game: string; puzzle: string }>()

// The page is kept alive in its tab, and holds on to its puzzle while the route is elsewhere.
watchEffect(() => {
  const { game, puzzle } = route.query
  if (typeof puzzle === 'string') shared.value = { game: String(game), puzzle }
})

// Following the same link again loads no page and changes no prop, so the widget is mounted anew.
const visit = ref(0)
const countVisit = () => visit.value++
window.addEventListener('popstate', countVisit)
onUnmounted(() => window.removeEventListener('popstate', countVisit))
</script>

<template>
  <div :key="visit" class="one-screen">
    <PuzzleGame save-key="shared" style="max-height: var(--room)" v-bind="shared" />
  </div>
</template>
