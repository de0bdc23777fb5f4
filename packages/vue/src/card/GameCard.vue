<script setup lang="ts">
import { computed, useSlots, watch } from 'vue'
import { consume, handleKey, isShortcut, type KeyHandler } from '../browser/keys.js'
import type { Message } from '../game/surroundings.js'
import CardShell from './CardShell.vue'
import { ErrorWords } from './ErrorWords.js'
import { FeaturePlace } from './FeaturePlace.js'
import GameControls from './GameControls.vue'
import HistoryButtons from './HistoryButtons.vue'
import MessageLine from './MessageLine.vue'
import { useGameCard } from './useGameCard.js'

const props = defineProps<{
  level?: string
  message?: Message
  boardKeys: KeyHandler
  /** The keys that also work while the result is on show. */
  resultKeys?: KeyHandler
  /** The room for a keypad that the host's props ask for. */
  keypadHeight?: number
}>()

const MESSAGES_PX = 44
const TOOLBAR_PX = 36
const COUNTER_ROOM_PX = 350

const slots = useSlots()
const card = useGameCard()
const { game, panels, covered, focus, options, layout, features, standIn } = card
const { pending } = card.language
const { status, notice, puzzleJob, positionJob } = game
const { warning } = game.saving
const title = game.kind.useTitle()
const isWorking = computed(() => puzzleJob.slow.value || positionJob.slow.value || panels.isSlow.value)
const isCounterInHeader = computed(() => layout.width.value >= COUNTER_ROOM_PX)

// Only the host's props count. What the player turns on takes its room from the board, never from the page.
function reserved(): number {
  const toolbar = options.value.toolbar === false && !slots.toolbar ? 0 : TOOLBAR_PX
  return features
    .thatAreOn()
    .reduce(
      (sum, { reserves }) => sum + (reserves?.(options.value) ?? 0),
      MESSAGES_PX + toolbar + (props.keypadHeight ?? 0),
    )
}

const onHistoryKey: KeyHandler = (event) => !standIn.value && card.history.onKey(event)

function onPauseKey(event: KeyboardEvent): boolean {
  const applies = isShortcut(event, 'p') && (game.playable.value || status.value === 'paused')
  if (applies) game.paused.value = !game.paused.value
  return applies
}

function onFeatureKey(event: KeyboardEvent): boolean {
  const feature = features.thatAreOn().find(({ key }) => key && isShortcut(event, key))
  if (feature) void card.activate(feature.name)
  return !!feature
}

function onKeydown(event: KeyboardEvent): void {
  const panel = panels.name.value
  if (event.key === 'Escape' && panel) {
    consume(event)
    panels.close()
  } else if (!covered.value) {
    handleKey(event, onHistoryKey, props.boardKeys, onFeatureKey, onPauseKey, ...card.keyHandlers)
  } else if (!panel) {
    handleKey(event, onPauseKey)
  } else if (panel === 'result' && props.resultKeys) {
    handleKey(event, props.resultKeys)
  }
}

function cancel(): void {
  puzzleJob.cancel()
  positionJob.cancel()
  if (panels.isSlow.value) panels.close()
}

watch(status, (now) => now === 'loading' && focus.forgetOpener(), { flush: 'sync' })
// These remove or disable elements that may hold the focus.
watch([game.id, game.offersDaily, status, notice, isWorking, layout.width], () => focus.keepFocus())
</script>

<template>
  <CardShell
    :name="title()"
    :reserved="reserved()"
    :data-puzzle="game.name"
    :data-state="pending ? 'loading' : status"
    @keydown="onKeydown"
  >
    <template v-if="$slots.header" #header><slot name="header" /></template>
    <template #controls>
      <GameControls :level="level"><slot v-if="isCounterInHeader" name="counter" /></GameControls>
    </template>

    <div class="pw-play" :class="{ 'pw-covered': panels.shown.value }">
      <div class="pw-above"><FeaturePlace name="aboveBoard" /></div>
      <div class="pw-well" :inert="covered || undefined" :aria-busy="status === 'loading' || undefined">
        <slot />
      </div>
      <slot v-if="notice && !covered" name="remedy" />
      <MessageLine
        :message="standIn && !card.message.value ? standIn : message"
        :notice="notice"
        :warning="panels.shown.value ? undefined : warning"
        :working="isWorking"
        :cancellable="!!game.id.value"
        @cancel="cancel"
      >
        <template v-if="!isCounterInHeader" #counter><slot name="counter" /></template>
        <template #text><slot name="note" /></template>
        <FeaturePlace v-if="!covered" name="messageLine" />
      </MessageLine>

      <div v-if="panels.shown.value" class="pw-over">
        <component :is="panels.shown.value.component" v-bind="panels.shown.value.props">
          <slot name="complete" />
        </component>
        <div v-if="warning" role="alert" class="pw-warning"><ErrorWords :error="warning" /></div>
      </div>

      <slot name="keypad" />
      <div class="pw-toolbar" @pointerenter="panels.prefetch">
        <component :is="standIn.Toolbar" v-if="standIn" />
        <template v-else-if="options.toolbar !== false">
          <HistoryButtons
            :history="card.history"
            :can-undo="card.canUndo.value"
            :can-redo="card.canRedo.value"
          />
          <slot name="buttons" />
        </template>
        <slot name="toolbar" />
      </div>
    </div>
  </CardShell>
</template>
