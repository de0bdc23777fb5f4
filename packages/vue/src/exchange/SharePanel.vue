<script setup lang="ts">
import type { Sudoku } from '@puzzle-widgets/core'
import type { ShareUrl } from './share.js'
import BoardPanel from '../frame/BoardPanel.vue'
import { useFrame } from '../frame/useFrame.js'
import { useExchangeMenuText } from '../exchange/menu-text.js'

defineProps<{ puzzle: Sudoku; shareUrl?: ShareUrl }>()

const t = useExchangeMenuText()
const { close } = useFrame()
</script>

<template>
  <BoardPanel :title="t('share')" @close="close" />
</template>
