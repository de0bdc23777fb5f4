<script setup lang="ts">
import { onScopeDispose } from 'vue'
import BoardPanel from '../../card/panels/BoardPanel.vue'
import { useGameCard } from '../../card/useGameCard.js'
import { allowsArchive } from '../../game/address.js'
import { useRecordsText } from '../../messages/panels.js'
import RecordsView from './RecordsView.vue'

const t = useRecordsText()
const card = useGameCard()
const { game, panels, close } = card
const category = game.result()

// A restore may bring a game, and its report has still to be read.
panels.outlastsGame.value = true
onScopeDispose(() => (panels.outlastsGame.value = false))
</script>

<template>
  <BoardPanel :title="t('name')" @close="close">
    <RecordsView
      :storage="game.options()"
      :games="[game.info]"
      :game="game.name"
      :category="category"
      :open-day="allowsArchive(card.options.value) ? (_, date) => card.openDay(date) : undefined"
      @error="game.options().onError?.($event)"
    />
  </BoardPanel>
</template>
