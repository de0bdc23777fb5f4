<script setup lang="ts">
import BoardPanel from '../frame/BoardPanel.vue'
import { useFrame } from '../frame/useFrame.js'
import RecordsView from './RecordsView.vue'
import { useRecordsText } from './text.js'

const t = useRecordsText()
const { game, close } = useFrame()
const category = game.result()
</script>

<template>
  <BoardPanel :title="t('name')" @close="close">
    <RecordsView
      :storage="game.options()"
      :game="game.name"
      :category="category"
      @error="game.options().onError?.($event)"
    />
  </BoardPanel>
</template>
