<script setup lang="ts">
import { onBeforeUnmount, onMounted, ref, watch } from 'vue'
import type { FocusScope } from '../../browser/focus-scope.js'
import { handleKey, type KeyHandler } from '../../browser/keys.js'
import BoardPanel from '../../card/panels/BoardPanel.vue'
import { useGameCard } from '../../card/useGameCard.js'
import { useHelpText } from '../../messages/panels.js'

// A guided game: its own small board, and a line that says what to do. The card's game knows nothing of it.
const props = defineProps<{
  title: string
  instruction: string
  /** What was wrong with the last move. */
  correction?: string
  isDone: boolean
  /** The tour's own, so that its board does not take the place of the card's. */
  scope: FocusScope
  boardKeys: KeyHandler
}>()

const t = useHelpText()
const { close, focus, game } = useGameCard()
const finish = ref<HTMLElement>()

// The keys should reach the board at once, and at the end the button that leads on.
onMounted(() => focus.engaged.value && props.scope.focus({ preventScroll: true }))
watch(
  () => props.isDone,
  () => props.scope.engaged.value && finish.value?.focus({ preventScroll: true }),
  { flush: 'post' },
)
onBeforeUnmount(focus.forgetOpener)
</script>

<template>
  <BoardPanel class="pw-tour" :title="title" @close="close">
    <div v-bind="scope.bindings" class="pw-well" @keydown="handleKey($event, boardKeys)"><slot /></div>
    <div class="pw-tour-words">
      <div role="status">
        <p v-if="correction" data-tone="error">{{ correction }}</p>
        <p v-else>{{ isDone ? t('done') : instruction }}</p>
      </div>
      <button
        v-if="isDone"
        ref="finish"
        type="button"
        class="pw-button pw-primary"
        data-action="finish"
        @click="close"
      >
        {{ t(game.inProgress.value ? 'backToGame' : 'play') }}
      </button>
    </div>
  </BoardPanel>
</template>
