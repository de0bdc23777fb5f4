<script setup lang="ts">
import { CircleX } from 'lucide'
import { computed } from 'vue'
import { AppIcon } from '../../../../controls/AppIcon.js'
import { useSudokuCard } from '../../card/useSudokuCard.js'
import { useSudokuText } from '../../messages/board.js'

const t = useSudokuText()
const { game } = useSudokuCard()
const { mistakes } = game
const limit = computed(() => game.setup.value?.maxMistakes)
// With checking off, even the count would give a wrong entry away.
const isShown = computed(() => !!limit.value || (mistakes.value > 0 && game.check.value !== 'off'))
</script>

<template>
  <span v-if="isShown" class="pw-counter" data-mistakes :title="t('mistakes')">
    <AppIcon :icon="CircleX" />
    <span class="pw-spoken">{{ `${t('mistakes')} ` }}</span>
    <span>{{ limit ? `${mistakes}/${limit}` : mistakes }}</span>
  </span>
</template>
