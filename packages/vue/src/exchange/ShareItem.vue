<script setup lang="ts">
import { Link } from 'lucide'
import MenuItem from '../frame/MenuItem.vue'
import { useCopy } from '../frame/useCopy.js'
import { useExchangeMenuText } from './menu-text.js'
import type { ShareUrl } from './share.js'

defineProps<{ game: 'sliding' | 'sudoku'; puzzle?: string; shareUrl?: ShareUrl }>()

const t = useExchangeMenuText()
const copy = useCopy()
</script>

<template>
  <MenuItem
    v-if="shareUrl"
    action="copy-link"
    :icon="Link"
    :label="t('copyLink')"
    :off="!puzzle"
    @click="puzzle && copy(shareUrl({ game, puzzle }))"
  />
</template>
