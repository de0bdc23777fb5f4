<script setup lang="ts">
import { useStyles } from '../../../../browser/styles.js'
import { useSudokuCard } from '../../card/useSudokuCard.js'
import { useTechniquesText } from '../../messages/features.js'
import css from './practice.css?inline'
import { usePractice } from './usePractice.js'

const nameOf = useTechniquesText()
const { technique } = useSudokuCard().stateOf(usePractice)
useStyles(css)
</script>

<template>
  <span v-if="technique" class="pw-practised" :title="nameOf(technique)">{{ nameOf(technique) }}</span>
</template>
