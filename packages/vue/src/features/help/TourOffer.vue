<script setup lang="ts">
import { useGameCard } from '../../card/useGameCard.js'
import LinkButton from '../../controls/LinkButton.vue'
import { useFrameText } from '../../messages/card.js'
import { useFirstVisit } from './useFirstVisit.js'

const t = useFrameText()
const { stateOf, message, activate } = useGameCard()
const isFirstVisit = stateOf(useFirstVisit)
</script>

<template>
  <LinkButton
    v-if="isFirstVisit && !message"
    action="tour"
    :label="t('tourOffer')"
    @click="activate('help', 'guided')"
  />
</template>
