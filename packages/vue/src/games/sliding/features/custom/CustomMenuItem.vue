<script setup lang="ts">
import { Keyboard } from 'lucide'
import MenuItem from '../../../../controls/MenuItem.vue'
import { useSlidingCard } from '../../card/useSlidingCard.js'
import { useSlidingText } from '../../messages/board.js'

const t = useSlidingText()
const { activate } = useSlidingCard()
</script>

<template>
  <MenuItem action="custom" :icon="Keyboard" :label="t('custom')" @click="activate('custom')" />
</template>
