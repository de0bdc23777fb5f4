<script setup lang="ts">
import { onMounted, onUnmounted } from 'vue'
import DockedKeypad from '../games/sudoku/input/DockedKeypad.vue'
import { isDigitFirst } from '../games/sudoku/input/settings.js'
import ThemeScope from '../theme/ThemeScope.vue'
import { sudokuRoot } from './sudoku-root.js'
import { usePart } from './usePart.js'

const { input, appearance, keypads, order, settings, say } = sudokuRoot.use()
const { options } = usePart({}, appearance)

onMounted(() => keypads.value++)
onUnmounted(() => keypads.value--)
</script>

<template>
  <ThemeScope class="pw-part" :theme="options.theme">
    <DockedKeypad with-notes :input="input" :say="say" :digit-first="isDigitFirst(settings(), order)" />
  </ThemeScope>
</template>
