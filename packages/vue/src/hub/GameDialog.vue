<script setup lang="ts">
import { nextTick, ref, watch } from 'vue'
import type { GameEntry, GameView } from '../card/view.js'
import { titleOf } from '../game/info.js'
import type { Launch } from '../game/launch.js'
import type { GameStatus } from '../game/options.js'
import { useLanguage } from '../i18n/language.js'
import LoadedGame from '../widget/LoadedGame.vue'
import GuestDialog from './GuestDialog.vue'

const props = defineProps<{
  game: GameEntry
  view: GameView
  options: { launch: Launch; heading?: string | false }
  isOpen: boolean
  anchor?: HTMLElement
}>()
defineEmits<{ close: [] }>()

const language = useLanguage()
const card = ref<{ status: GameStatus; focus(options?: { preventScroll: boolean }): void }>()

// The board takes the focus as soon as there is one.
watch(
  [() => props.isOpen, card, () => card.value?.status === 'loading'],
  // A board that is drawn with its first puzzle hands itself to the card only after this.
  () => nextTick(() => props.isOpen && card.value?.focus({ preventScroll: true })),
  { flush: 'post' },
)
</script>

<template>
  <GuestDialog
    :is-open="isOpen"
    :anchor="anchor"
    :label="options.heading || titleOf(game, language)"
    @close="$emit('close')"
  >
    <LoadedGame
      ref="card"
      :key="`${game.name} ${options.launch.date} ${isOpen}`"
      :info="game"
      :view="view"
      :options="options"
    >
      <template v-for="(_, name) in $slots" #[name]="scope"><slot :name="name" v-bind="scope" /></template>
    </LoadedGame>
  </GuestDialog>
</template>
