<script setup lang="ts">
import { Lightbulb } from 'lucide'
import { useGameCard } from '../../card/useGameCard.js'
import IconButton from '../../controls/IconButton.vue'
import { useFrameText } from '../../messages/card.js'

const t = useFrameText()
const { playable, activate } = useGameCard()
</script>

<template>
  <IconButton
    action="hint"
    :icon="Lightbulb"
    :label="t('hint')"
    :off="!playable"
    @press="activate('hints')"
  />
</template>
