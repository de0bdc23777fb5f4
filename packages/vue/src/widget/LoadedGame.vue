<script setup lang="ts">
import type { GameSettings } from '@puzzle-widgets/core'
import GameCard from '../card/GameCard.vue'
import { handleOf } from '../card/handle.js'
import type { GameView } from '../card/view.js'
import type { GameInfo } from '../game/info.js'
import { setUpWidget } from './setUpWidget.js'

// The card of a game whose view has been downloaded. `options` has the host's props and listeners.
const props = defineProps<{ info: GameInfo; view: GameView; options: object }>()
const paused = defineModel<boolean>('paused', { default: false })

const card = setUpWidget(props.info, props.view, () => props.options, paused)

defineExpose({ ...handleOf(card), newGame: (choice?: GameSettings) => card.game.newGame(choice) })
</script>

<template>
  <GameCard>
    <template v-for="(_, name) in $slots" #[name]="scope"><slot :name="name" v-bind="scope" /></template>
  </GameCard>
</template>
