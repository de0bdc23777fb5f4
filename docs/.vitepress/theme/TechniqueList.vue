<script setup lang="ts">
import type { Technique } from '@puzzle-widgets/core'
import { DIFFICULTIES } from '@puzzle-widgets/core/internal'
import { levelOfTechnique } from '@puzzle-widgets/core/internal/sudoku'
import { ref } from 'vue'
/* eslint-disable no-restricted-imports -- The manual shows the product's own words, which no entry exports. */
import { sudokuFeaturesMessages } from '../../../packages/vue/src/games/sudoku/messages/features.js'
import { cardMessages } from '../../../packages/vue/src/messages/card.js'
import { EXAMPLES } from './technique-examples.js'
import TechniqueBoard from './TechniqueBoard.vue'

const { techniques: names, practice: about } = sudokuFeaturesMessages.english
const levels = cardMessages.english.game
const groups = DIFFICULTIES.map((level) => ({
  level,
  techniques: (Object.keys(EXAMPLES) as Technique[]).filter(
    (technique) => levelOfTechnique(technique) === level,
  ),
}))

/** One board at a time, as each starts a worker. */
const shown = ref<Technique | undefined>('full-house')
</script>

<template>
  <section v-for="{ level, techniques } in groups" :key="level">
    <h3 :id="level">{{ levels[level] }}</h3>
    <details v-for="technique in techniques" :id="technique" :key="technique" :open="technique === shown">
      <summary @click.prevent="shown = shown === technique ? undefined : technique">
        <strong>{{ names[technique] }}.</strong> {{ about[technique] }} <code>{{ technique }}</code>
      </summary>
      <TechniqueBoard v-if="technique === shown" :technique="technique" />
    </details>
  </section>
</template>

<style scoped>
summary {
  margin: 8px 0;
  cursor: pointer;
}
</style>
