<script setup lang="ts">
import type { SudokuGame } from '../../sudoku/useSudokuGame.js'
import BoardPanel from '../../frame/BoardPanel.vue'
import { useFrame } from '../../frame/useFrame.js'
import { useExchangeMenuText } from '../../exchange/menu-text.js'

defineProps<{ sudoku: SudokuGame; source?: Blob }>()

const t = useExchangeMenuText()
const { close } = useFrame()
</script>

<template>
  <BoardPanel :title="t('open')" @close="close" />
</template>
