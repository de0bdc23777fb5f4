<script setup lang="ts">
import LinkButton from '../../../../controls/LinkButton.vue'
import { useSudokuCard } from '../../card/useSudokuCard.js'
import { usePracticeText } from '../../messages/features.js'
import { usePractice } from './usePractice.js'

const t = usePracticeText()
const { drawing, stateOf } = useSudokuCard()
const { technique, practise } = stateOf(usePractice)
</script>

<template>
  <LinkButton
    v-if="technique && !drawing"
    action="next-practice"
    :label="t('another')"
    @click="practise(technique)"
  />
</template>
