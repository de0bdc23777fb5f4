<script setup lang="ts">
import { ArrowLeft } from 'lucide'
import { watch } from 'vue'
import { useGameCard } from '../../../card/useGameCard.js'
import IconButton from '../../../controls/IconButton.vue'

// What the solver adds to its game: the way back, and a fresh start where the saved game is already over.
defineProps<{ label: string }>()
defineEmits<{ back: [] }>()

const { game } = useGameCard()

watch(game.status, (_, before) => {
  if (before === 'loading' && game.isOver.value) game.restart()
})
</script>

<template>
  <IconButton action="back" :icon="ArrowLeft" :label="label" @press="$emit('back')" />
</template>
