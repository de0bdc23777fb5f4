<script setup lang="ts">
import { Plus } from 'lucide'
import { computed, ref, useSlots, watch, type VNode } from 'vue'
import { consume, handleKey, isShortcut, type KeyHandler } from '../browser/keys.js'
import IconButton from '../controls/IconButton.vue'
import LinkButton from '../controls/LinkButton.vue'
import type { Message } from '../game/board-context.js'
import { titleOf } from '../game/info.js'
import { gameTextOf } from '../i18n/translate.js'
import { cardMessages, useFrameText } from '../messages/card.js'
import CardShell from './CardShell.vue'
import { ErrorWords } from './ErrorWords.js'
import { FeaturePlace } from './FeaturePlace.js'
import GameControls from './GameControls.vue'
import HistoryButtons from './HistoryButtons.vue'
import { LazyComponent } from './LazyComponent.js'
import MessageLine from './MessageLine.vue'
import { useGameCard } from './useGameCard.js'
import { rowsAroundBoard } from './useLayout.js'

// The card of any game. It hands the board every slot of the host's but the three that it fills itself.

const COUNTER_ROOM_PX = 350

const slots = useSlots()
const card = useGameCard()
const { game, view, input, panels, covered, focus, options, layout, features, standIn, drawing, nextStep } =
  card
const { pending } = card.language
const { status, notice, puzzleJob, positionJob } = game
const { warning } = game.saving
const t = useFrameText()
const gameText = gameTextOf(game.name, cardMessages)()

layout.canBeCompact.value = true

const OWN_SLOTS = ['header', 'toolbar', 'complete']
const boardSlots = () => Object.keys(slots).filter((name) => !OWN_SLOTS.includes(name))

const REVEALED: Message = { text: () => gameText('revealed') }
const message = computed((): Message | undefined => {
  const said = card.verdict.value ?? card.message.value ?? standIn.value
  const resting = () =>
    features
      .thatAreOn()
      .map((feature) => feature.restingMessage?.(card))
      .find(Boolean)
  return said ?? resting() ?? (status.value === 'revealed' ? REVEALED : undefined)
})
/** The same object for every message, so that a move redraws the line and not the whole card. */
const line: Message = {
  text: () => message.value?.text() ?? '',
  get tone() {
    return message.value?.tone
  },
}
const isWorking = computed(() => puzzleJob.slow.value || positionJob.slow.value || panels.isSlow.value)
const isCounterInHeader = computed(() => layout.width.value >= COUNTER_ROOM_PX)

// Only the host's props count. What the player turns on takes its room from the board, never from the page.
function reserved(): number {
  const hasToolbar = options.value.toolbar !== false || !!slots.toolbar
  return features
    .thatAreOn()
    .reduce(
      (sum, { reserves }) => sum + (reserves?.(options.value) ?? 0),
      rowsAroundBoard(hasToolbar) + (input.keypadHeight?.() ?? 0),
    )
}

/** A host's buttons may have words, which would not fit into the rail of a compact card. */
const hasOnlyIcons = ref(true)
function readToolbar({ el }: VNode): void {
  const isIcon = (tool: Element) => tool.matches('.pw-icon-button') && !!tool.querySelector('svg, img, i')
  if (!standIn.value) hasOnlyIcons.value = !slots.toolbar || [...(el as Element).children].every(isIcon)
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
  if (options.value.locked) return
  if (event.key === 'Escape' && panel) {
    consume(event)
    panels.close()
  } else if (!covered.value) {
    handleKey(event, onHistoryKey, input.onKey, onFeatureKey, onPauseKey, ...card.keyHandlers)
  } else if (!panel) {
    handleKey(event, onPauseKey)
  } else if (panel === 'result' && input.onResultKey) {
    handleKey(event, input.onResultKey)
  }
}

function cancel(): void {
  puzzleJob.cancel()
  positionJob.cancel()
  if (panels.isSlow.value) panels.close()
}

watch(status, (now) => now === 'loading' && focus.forgetOpener(), { flush: 'sync' })
// These remove or disable elements that may hold the focus.
watch([game.id, game.days.offersToday, status, notice, isWorking, layout.width], () => focus.keepFocus())
</script>

<template>
  <CardShell
    :name="titleOf(game.info, card.language)"
    :reserved="reserved()"
    :data-puzzle="game.name"
    :data-state="pending ? 'loading' : (focus.board.value?.waiting ?? status)"
    @keydown="onKeydown"
  >
    <template v-if="$slots.header" #header><slot name="header" /></template>
    <template #controls>
      <GameControls><FeaturePlace v-if="isCounterInHeader" name="counter" /></GameControls>
    </template>

    <div
      class="pw-play"
      :data-stretchy="view.isStretchy"
      :class="{
        'pw-covered': panels.shown.value,
        'pw-compact': layout.isCompact.value,
        'pw-railed': layout.isCompact.value && hasOnlyIcons,
        'pw-host-tools': $slots.toolbar,
      }"
    >
      <div class="pw-above"><FeaturePlace name="aboveBoard" /></div>
      <div class="pw-well" :inert="covered || undefined" :aria-busy="status === 'loading' || undefined">
        <component :is="view.Board" :input="input" :drawing="drawing">
          <template v-for="name in boardSlots()" #[name]="scope"
            ><slot :name="name" v-bind="scope"
          /></template>
          <template #over><FeaturePlace v-if="drawing" name="overBoard" :drawing="drawing" /></template>
        </component>
      </div>
      <FeaturePlace v-if="notice && !covered" name="remedy" />
      <MessageLine
        :message="line"
        :notice="notice"
        :warning="panels.shown.value ? undefined : warning"
        :working="isWorking"
        :cancellable="!!game.id.value"
        @cancel="cancel"
      >
        <template v-if="!isCounterInHeader" #counter><FeaturePlace name="counter" /></template>
        <template #text><component :is="view.Note" v-if="view.Note && !drawing" :input="input" /></template>
        <template v-if="!covered">
          <FeaturePlace name="messageLine" />
          <LinkButton
            v-if="game.hasOther.value && status === 'ready'"
            action="other"
            :label="t('other')"
            @click="game.switchToOther"
          />
          <LinkButton
            v-else-if="status === 'revealed' && nextStep"
            :action="nextStep.action"
            :label="nextStep.label"
            @click="nextStep.run()"
          />
        </template>
      </MessageLine>

      <div v-if="panels.shown.value" class="pw-over">
        <component :is="panels.shown.value.component" v-bind="panels.shown.value.props">
          <slot v-if="$slots.complete" name="complete" v-bind="game.summary()" />
        </component>
        <div v-if="warning" role="alert" class="pw-warning"><ErrorWords :error="warning" /></div>
      </div>

      <LazyComponent v-if="view.Keypad && input.hasKeypad?.()" :part="view.Keypad" :input="input">
        <div :style="{ gridArea: 'keypad', height: `${input.keypadHeight?.() ?? 0}px` }" />
      </LazyComponent>
      <div
        class="pw-toolbar"
        @pointerenter="panels.prefetch"
        @vue:mounted="readToolbar"
        @vue:updated="readToolbar"
      >
        <component :is="standIn.Toolbar" v-if="standIn" />
        <template v-else-if="options.toolbar !== false">
          <HistoryButtons
            :history="card.history"
            :can-undo="card.canUndo.value"
            :can-redo="card.canRedo.value"
          />
          <component :is="view.Tools" v-if="view.Tools" :input="input" />
          <FeaturePlace name="toolbar" />
          <IconButton
            v-if="features.isOn('new')"
            action="new"
            :icon="view.newGameButton?.icon ?? Plus"
            :label="view.newGameButton?.label(card.language) ?? t('newGame')"
            @press="card.askNewGame"
          />
        </template>
        <slot name="toolbar" :status="status" />
      </div>
    </div>
  </CardShell>
</template>
