<script setup lang="ts">
import { computed, nextTick, onMounted, ref, watch } from 'vue'
import { usePresence } from '../../browser/lifecycle.js'
import { useStyles } from '../../browser/styles.js'
import type { GameEntry, GameView } from '../../card/view.js'
import type { CompleteEvent } from '../../game/events.js'
import { titleOf } from '../../game/info.js'
import type { Launch } from '../../game/launch.js'
import RaceCard from '../../race/RaceCard.vue'
import GameDialog from '../GameDialog.vue'
import GuestDialog from '../GuestDialog.vue'
import { useTile } from '../useTile.js'
import css from './contest.css?inline'
import ContestResult from './ContestResult.vue'
import ContestStart from './ContestStart.vue'
import { useContest } from './useContest.js'

// It takes the place of `GameDialog` in a hub that has a server.
const props = defineProps<{
  game: GameEntry
  view: GameView
  options: { launch: Launch }
  isOpen: boolean
  anchor?: HTMLElement
}>()
const emit = defineEmits<{ close: [] }>()
defineSlots<{ complete?(props: CompleteEvent<unknown>): unknown }>()

const tile = useTile()
const { race, attemptAt, seatedGame, lastWin } = useContest()
const { t, language, focus, room, run, failure } = race
const title = computed(() => titleOf(props.game, language))
const isPractising = ref(false)
/** An attempt starts only straight after a press. Anything that comes between makes it wait for another. */
const isHeld = ref(false)
const takeFocus = () => nextTick(() => focus.focus({ preventScroll: true }))

function endPractice(): void {
  isPractising.value = isHeld.value = false
  void takeFocus()
}

/** An ordinary game like the day's, whose card has the rules and hints. */
const practice = computed(() => {
  const { size, variant, difficulty } = attemptAt(props.game.name)?.settings ?? {}
  const features = { ...tile.options.value.features, daily: false }
  const afterPractice = { action: 'daily', label: t('playDaily'), run: endPractice }
  const launch = { ...props.options.launch, nextStep: undefined, afterPractice }
  return { ...props.options, size, variant, difficulty, features, launch, daily: false }
})

watch(
  () => props.game.name,
  (name) => {
    failure.value = undefined
    if (name !== seatedGame.value || room.view.value?.daily !== attemptAt(name)?.date) room.stand()
    isHeld.value = !!room.view.value || navigator.userActivation?.isActive === false
    void takeFocus()
  },
  { immediate: true },
)
watch([race.canAsk, usePresence()], (states) => states.includes(false) && (isHeld.value = true))
watch(
  [room.view, tile.today],
  ([view, today], [, before]) => (view || today !== before) && (isHeld.value = true),
)
// Giving up without a line leaves the seat at once.
watch(race.leftOffline, (left) => left && emit('close'))
onMounted(takeFocus)
useStyles(css)
</script>

<template>
  <GameDialog v-if="isPractising" v-bind="props" :options="practice" @close="emit('close')" />
  <GuestDialog v-else :is-open="isOpen" :anchor="anchor" :label="title" @close="emit('close')">
    <RaceCard is-in-dialog :label="title" :data-puzzle="game.name">
      <ContestStart
        :key="game.name"
        v-model:held="isHeld"
        :game="game.name"
        :may-practise="tile.options.value.features?.new !== false"
        @practise="isPractising = true"
      />
      <template #result>
        <ContestResult :game="game.name" :launch="options.launch">
          <slot v-if="lastWin && lastWin.id === run.id.value" name="complete" v-bind="lastWin" />
        </ContestResult>
      </template>
    </RaceCard>
  </GuestDialog>
</template>
