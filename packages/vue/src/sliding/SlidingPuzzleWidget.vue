<script setup lang="ts">
import { PuzzleError, type SlidingPuzzle } from '@puzzle-widgets/core'
import { oneOf, quote } from '@puzzle-widgets/core/internal'
import { Eye, Lightbulb, Shuffle } from 'lucide'
import { computed, effectScope, ref, shallowRef, watch } from 'vue'
import GameFrame from '../frame/GameFrame.vue'
import HistoryButtons from '../frame/HistoryButtons.vue'
import IconButton from '../frame/IconButton.vue'
import type { CompleteEvent, GameStatus } from '../frame/options.js'
import { useFrameText } from '../frame/text.js'
import { provideFrame, type Message } from '../frame/useFrame.js'
import { callbacksFor, useWidget, type GameEmits } from '../frame/useWidget.js'
import { ARROW_KEYS, type SlidingWidgetProps } from './options.js'
import SlidingBoard, { type SlidingTileView } from './SlidingBoard.vue'
import { useSlidingText } from './text.js'
import { usePicture } from './usePicture.js'
import type { Playback } from './usePlayback.js'
import { useSlidingGame, type Parse } from './useSlidingGame.js'
import { useTileHint } from './useTileHint.js'
import { useTileInput } from './useTileInput.js'

// Vue would turn these into `false` when absent, which means "none".
const props = withDefaults(defineProps<SlidingWidgetProps>(), { store: undefined, opponent: undefined })
const emit = defineEmits<GameEmits<SlidingPuzzle, number>>()
const paused = defineModel<boolean>('paused', { default: false })
defineSlots<{
  /** Extra buttons at the end of the toolbar. */
  toolbar?(props: { status: GameStatus }): unknown
  /** Extra content in the result panel after a win. */
  complete?(props: CompleteEvent<SlidingPuzzle>): unknown
  /** Replaces a tile's number. */
  tile?(props: SlidingTileView): unknown
}>()

const { options, language, card, validateTheme } = useWidget(() => ({ ...props, ...callbacksFor(emit) }))
const t = useSlidingText(language)
const frameText = useFrameText(language)
const parseLazily: Parse = async (...text) => (await import('./parse.js')).parseSliding(...text)
const sliding = useSlidingGame(options, parseLazily, () => {
  validateTheme()
  oneOf('arrow-keys', props.arrowKeys ?? 'slide', ARROW_KEYS)
})
const { game, preferences, unsolvable } = sliding
const { status } = game
const frame = provideFrame(game, language, paused, () => import('./panels.js'))
const { panels } = frame
const hint = useTileHint(sliding, frame, t)
/** It loads with the panels, where every playback starts. */
const playback = shallowRef<Playback>()
const played = computed(() => playback.value?.state.value)
const scope = effectScope()
watch(panels, (loaded) => (playback.value = scope.run(() => loaded?.usePlayback(sliding))))
const picture = usePicture(
  card,
  () => props.image,
  (url) => {
    frame.say(() => t('pictureFailed'), 'error')
    emit(
      'error',
      new PuzzleError('load-failed', `The picture ${quote(url)} failed to load.`, { option: 'image' }),
    )
  },
)

const previewing = ref(false)
const board = computed(() => played.value ?? sliding.board.value)
const counts = computed(() => played.value ?? game.state.value)
const enabled = computed(() => game.playable.value && !played.value)
const arrowsSlide = computed(() => props.arrowKeys !== 'focus')
const input = useTileInput(sliding, {
  frame,
  card,
  t,
  arrowsSlide: () => arrowsSlide.value,
  enabled: () => enabled.value,
})

const message = computed((): Message | undefined => {
  const noWin = () => (status.value === 'revealed' ? t('revealed') : '')
  if (frame.message.value) return frame.message.value
  if (played.value && playback.value) {
    const { index, last, playing } = playback.value
    // A running playback would flood a screen reader, so its position is given only at rest.
    const position = { step: index.value, count: last.value }
    return { text: () => `${playing.value ? '' : t('position', position)} ${noWin()}` }
  }
  return { text: status.value === 'ready' ? () => t('intro') : noWin }
})

const askNewGame = () => frame.discardFor(sliding.newGame)
const openCustom = () =>
  playback.value && frame.openLazy(() => import('./CustomPanel.vue'), { sliding, playback: playback.value })

watch([game.state, picture.css], () => (previewing.value = false))
watch(unsolvable, frame.prefetch)
watch(played, () => {
  frame.message.value = undefined
  void card.keepFocus()
})

defineExpose({
  newGame: sliding.newGame,
  undo: frame.undo,
  redo: frame.redo,
  hint: hint.next,
  focus: card.focus,
})
</script>

<template>
  <GameFrame
    :label="t('name')"
    :level="board ? `${board.rows}×${board.cols}` : t('name')"
    :theme="options.theme"
    :message="message"
    @key="input.onKey"
    @new="askNewGame"
  >
    <template v-if="counts" #counter>
      <span class="pw-counter" :data-moves="counts.moves" :title="t('runCount', { count: counts.runs })">
        {{ t('moveCount', { count: counts.moves }) }}
        <span class="pw-when-wide">· {{ t('runCount', { count: counts.runs }) }}</span>
      </span>
    </template>

    <SlidingBoard
      v-if="board"
      v-model:cursor="input.cursor.value"
      :board="board"
      :enabled="enabled"
      :hinted="hint.tile.value"
      :moves-on-hover="preferences.hover"
      :keys-help="t(arrowsSlide ? 'keysSlide' : 'keysFocus')"
      :class="{
        'pw-picture': picture.css.value,
        'pw-unnumbered': picture.css.value && !preferences.numbers,
        'pw-preview': previewing,
        'pw-layers': preferences.layers,
        'pw-mark-home': preferences.markHome,
      }"
      :style="{ '--pw-picture': picture.css.value }"
      @push="input.push"
      @swipe="input.slide"
    >
      <template v-if="$slots.tile" #tile="view"><slot name="tile" v-bind="view" /></template>
    </SlidingBoard>
    <div v-else class="pw-sliding" />

    <template v-if="unsolvable && panels" #remedy
      ><panels.SwapOffer :board="unsolvable" @swap="sliding.playBoard"
    /></template>

    <template v-if="panels && playback" #panel="{ panel }">
      <panels.SizePanel v-if="panel === 'level'" :sliding="sliding" @custom="openCustom" />
      <panels.SlidingMenu
        v-else-if="panel === 'menu'"
        :sliding="sliding"
        :playback="playback"
        :picture="picture"
        :share-url="options.shareUrl"
        @custom="openCustom"
      />
      <panels.SlidingResult v-else :sliding="sliding" :playback="playback" @new="askNewGame">
        <slot name="complete" v-bind="game.summary()" />
      </panels.SlidingResult>
    </template>

    <template #toolbar>
      <panels.PlaybackButtons v-if="panels && playback && played" :playback="playback" />
      <template v-else>
        <HistoryButtons />
        <IconButton
          v-if="picture.css.value"
          action="preview"
          :icon="Eye"
          :label="t('preview')"
          :aria-pressed="previewing"
          @press="previewing = !previewing"
        />
        <IconButton
          action="hint"
          :icon="Lightbulb"
          :label="frameText('hint')"
          :off="!enabled"
          @press="hint.next"
        />
        <IconButton action="new" :icon="Shuffle" :label="t('shuffle')" @press="askNewGame" />
      </template>
      <slot name="toolbar" :status="status" />
    </template>
  </GameFrame>
</template>
