<script setup lang="ts">
import { FolderOpen, Printer, Share2 } from 'lucide'
import MenuItem from '../frame/MenuItem.vue'
import { useFrame } from '../frame/useFrame.js'
import type { SudokuGame } from '../sudoku/useSudokuGame.js'
import { useExchangeMenuText } from './menu-text.js'
import type { ShareUrl } from './share.js'

const props = defineProps<{ sudoku: SudokuGame; shareUrl?: ShareUrl }>()

const t = useExchangeMenuText()
const { openLazy } = useFrame()
const { setup } = props.sudoku.game

const open = () => openLazy(() => import('./import/ImportPanel.vue'), { sudoku: props.sudoku })
const print = () => openLazy(() => import('./print/PrintPanel.vue'), { sudoku: props.sudoku })

function share(): void {
  const puzzle = setup.value?.puzzle
  if (puzzle) openLazy(() => import('./SharePanel.vue'), { puzzle, shareUrl: props.shareUrl })
}
</script>

<template>
  <MenuItem action="import" :icon="FolderOpen" :label="t('open')" @click="open" />
  <MenuItem action="share" :icon="Share2" :label="t('share')" :off="!setup" @click="share" />
  <MenuItem action="print" :icon="Printer" :label="t('print')" :off="!setup" @click="print" />
</template>
