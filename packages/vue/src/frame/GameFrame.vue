<script setup lang="ts">
import { ChevronDown, EllipsisVertical, Pause, Play } from 'lucide'
import { computed, watch } from 'vue'
import { useLanguage } from '../locales/language.js'
import OpponentSlot from '../opponent/OpponentSlot.vue'
import { AppIcon } from './AppIcon.js'
import GameClock from './GameClock.vue'
import IconButton from './IconButton.vue'
import { consume, historyKey, isTyping } from './keys.js'
import MessageLine from './MessageLine.vue'
import type { Theme } from './options.js'
import { useFrameText } from './text.js'
import { useCard } from './useCard.js'
import { useFrame, type Message } from './useFrame.js'
import WidgetCard from './WidgetCard.vue'

defineProps<{ label: string; level: string; theme?: Theme; message?: Message }>()
const emit = defineEmits<{ key: [event: KeyboardEvent]; new: [] }>()

const t = useFrameText()
const { pending } = useLanguage()
const card = useCard()
const frame = useFrame()
const { game, panel, panels, lazyPanel, covered } = frame
const { status, paused, playable, notice, loader, helper } = game
const isPaused = computed(() => status.value === 'paused')

function onKeydown(event: KeyboardEvent): void {
  if (event.key === 'Escape' && panel.value) {
    consume(event)
    frame.close()
  }
  if (covered.value || isTyping(event)) return
  const step = historyKey(event)
  if (!step) return emit('key', event)
  consume(event)
  frame[step]()
}

function cancel(): void {
  loader.cancel()
  helper.cancel()
  if (frame.isSlow.value) frame.close()
}

watch(status, (now) => now === 'loading' && card.forgetOpener(), { flush: 'sync' })
watch([card.engaged, game.id], ([engaged]) => engaged && game.wake())
// These remove or disable elements that may hold the focus.
watch([game.id, game.offersDaily, status, notice, loader.slow, helper.slow, frame.isSlow], () =>
  card.keepFocus(),
)
</script>

<template>
  <WidgetCard
    :label="label"
    :theme="theme"
    :data-puzzle="game.name"
    :data-state="pending ? 'loading' : status"
    @keydown="onKeydown"
  >
    <div class="pw-header" @pointerenter="frame.prefetch" @focusin="frame.prefetch">
      <button
        type="button"
        class="pw-level"
        data-action="level"
        aria-haspopup="dialog"
        :title="t('newGame')"
        :aria-expanded="panel === 'level'"
        @click="frame.toggle('level')"
      >
        <span>{{ game.setup.value?.daily ? t('dailyLevel', { level }) : level }}</span>
        <AppIcon :icon="ChevronDown" />
      </button>
      <slot name="counter" />
      <GameClock />
      <IconButton
        action="pause"
        :icon="isPaused ? Play : Pause"
        :label="t(isPaused ? 'resume' : 'pause')"
        :off="!playable && !isPaused"
        @press="paused = !paused"
      />
      <IconButton
        action="menu"
        aria-haspopup="dialog"
        :icon="EllipsisVertical"
        :label="t('menu')"
        :aria-expanded="panel === 'menu'"
        @press="frame.toggle('menu')"
      />
    </div>

    <OpponentSlot v-if="game.opponent.value" :strength="game.opponent.value" />

    <div class="pw-stage">
      <div class="pw-well" :inert="covered || undefined" :aria-busy="status === 'loading' || undefined">
        <slot />
      </div>
      <MessageLine
        :message="message"
        :notice="notice"
        :warning="game.saving.warning.value"
        :working="loader.slow.value || helper.slow.value || frame.isSlow.value"
        :cancellable="!!game.id.value"
        @cancel="cancel"
      >
        <slot v-if="!covered" name="message-actions" />
        <button
          v-if="game.offersDaily.value && !covered"
          type="button"
          class="pw-link"
          data-action="daily"
          @click="frame.discardFor(game.playDaily)"
        >
          {{ t('dailyOffer') }}
        </button>
        <button
          v-if="game.hasOther.value && status === 'ready' && !covered"
          type="button"
          class="pw-link"
          data-action="other"
          @click="game.switchToOther"
        >
          {{ t('other') }}
        </button>
        <button
          v-if="status === 'revealed' && !covered"
          type="button"
          class="pw-link"
          data-action="again"
          @click="emit('new')"
        >
          {{ t('newGame') }}
        </button>
        <template #remedy><slot v-if="!covered" name="remedy" /></template>
      </MessageLine>

      <component :is="panels?.ConfirmPanel" v-if="panel === 'confirm'" />
      <component :is="lazyPanel?.component" v-else-if="panel === 'lazy'" v-bind="lazyPanel?.props" />
      <slot v-else-if="panel" name="panel" :panel="panel" />
      <component :is="panels.PausePanel" v-else-if="isPaused && panels" />
    </div>

    <slot name="keypad" />
    <div class="pw-toolbar"><slot name="toolbar" /></div>
  </WidgetCard>
</template>
