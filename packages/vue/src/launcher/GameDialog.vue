<script setup lang="ts">
import { X } from 'lucide'
import { onDeactivated, onMounted, ref, watch } from 'vue'
import { useOwnEvents } from '../browser/own-events.js'
import { useStyles } from '../browser/styles.js'
import type { GameView } from '../card/view.js'
import IconButton from '../controls/IconButton.vue'
import type { GameInfo } from '../game/info.js'
import type { GameStatus } from '../game/options.js'
import { useFrameText } from '../messages/card.js'
import LoadedGame from '../widget/LoadedGame.vue'
import css from './dialog.css?inline'

// The widget stays mounted while the dialog is closed, so a game that is not being saved is still there.
defineProps<{ info: GameInfo; view: GameView; given: object; label: string }>()
const emit = defineEmits<{ progress: [percent?: number] }>()
const isOpen = defineModel<boolean>('open', { required: true })

const t = useFrameText()
const dialog = ref<HTMLDialogElement>()
const game = ref<{ status: GameStatus; progress: number; focus(): void }>()
const pressedOutside = ref(false)
useOwnEvents(dialog)

function show(): void {
  if (!isOpen.value) return dialog.value?.close?.()
  // Test environments may have no dialogs.
  if (!dialog.value?.open) dialog.value?.showModal?.()
  game.value?.focus()
}

watch(
  () => [game.value?.status, game.value?.progress] as const,
  ([status, progress], [before]) => {
    if (!status || status === 'loading' || status === 'error') return
    if (before === 'loading' && isOpen.value) game.value?.focus()
    emit('progress', status === 'playing' || (status === 'paused' && progress) ? progress : undefined)
  },
  { flush: 'post' },
)
useStyles(css)
onMounted(show)
watch(isOpen, show, { flush: 'post' })
onDeactivated(() => {
  dialog.value?.close?.()
  isOpen.value = false
})
</script>

<template>
  <dialog
    ref="dialog"
    class="pw-dialog"
    :aria-label="label"
    @close="isOpen = false"
    @pointerdown="pressedOutside = $event.target === dialog"
    @click="pressedOutside && $event.target === dialog && (isOpen = false)"
  >
    <LoadedGame ref="game" :info="info" :view="view" :options="given">
      <template v-for="(_, name) in $slots" #[name]="scope"><slot :name="name" v-bind="scope" /></template>
    </LoadedGame>
    <IconButton
      class="pw-dialog-close"
      action="dismiss"
      :icon="X"
      :label="t('close')"
      @press="isOpen = false"
    />
  </dialog>
</template>
