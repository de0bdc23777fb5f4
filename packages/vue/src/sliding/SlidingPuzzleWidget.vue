<script setup lang="ts">
import type { SlidingPuzzle } from '@puzzle-widgets/core'
import { oneOf, percentOf, slidingCompletion } from '@puzzle-widgets/core/internal'
import { Shuffle } from 'lucide'
import { useSlidingText } from 'virtual:text'
import { computed, reactive, shallowRef } from 'vue'
import { FeaturePlace } from '../card/FeaturePlace.js'
import GameCard from '../card/GameCard.vue'
import { handleOf } from '../card/handle.js'
import { LazyComponent } from '../card/LazyComponent.js'
import { setUpCard } from '../card/setUpCard.js'
import { provideGameCard } from '../card/useGameCard.js'
import IconButton from '../controls/IconButton.vue'
import { callbacksFor, type CompleteEvent, type GameEmits } from '../game/events.js'
import type { GameStatus } from '../game/options.js'
import { checkWidgetProps } from '../game/widget-props.js'
import type { Message } from '../game/surroundings.js'
import type { SlidingTileView } from './board/view.js'
import type { SlidingCard } from './card/useSlidingCard.js'
import { starters } from './features/starters.js'
import { ARROW_KEYS, slidingSizes, type SlidingWidgetProps } from './game/options.js'
import { useSlidingGame, type Parse } from './game/useSlidingGame.js'
import PlayableTiles from './input/PlayableTiles.vue'
import { useTileInput } from './input/useTileInput.js'

// Vue would turn these into `false` when absent, which means "none".
const props = withDefaults(defineProps<SlidingWidgetProps>(), {
  store: undefined,
  opponent: undefined,
  heading: undefined,
  toolbar: true,
})
const emit = defineEmits<GameEmits<SlidingPuzzle, number>>()
const paused = defineModel<boolean>('paused', { default: false })
defineSlots<{
  /** Replaces the card's title. */
  header?(): unknown
  /** Extra buttons at the end of the toolbar. */
  toolbar?(props: { status: GameStatus }): unknown
  /** Extra content in the result panel after a win. */
  complete?(props: CompleteEvent<SlidingPuzzle>): unknown
  /** Replaces a tile's number. */
  tile?(props: SlidingTileView): unknown
}>()

const basics = setUpCard(() => ({ ...props, ...callbacksFor(emit) }))
const { options, language } = basics
const t = useSlidingText(language)
const parseLazily: Parse = async (...text) => (await import('./game/parse.js')).parseSliding(...text)
const sliding = useSlidingGame(options, parseLazily, () => {
  checkWidgetProps(options.value)
  oneOf('arrow-keys', props.arrowKeys ?? 'slide', ARROW_KEYS)
  oneOf('image-fit', props.imageFit ?? 'cover', ['cover', 'contain'])
  slidingSizes(props.choices)
})
const { game, preferences, unsolvable, newGame } = sliding
const { status } = game
const standIn: SlidingCard['standIn'] = shallowRef()
const look = reactive<SlidingCard['look']>({})
const card = provideGameCard(
  { basics, game, paused, newGame, starters, loadPanels: () => import('./panels.js') },
  { sliding, options, standIn, look },
)
const loadSwapOffer = () => import('./card/SwapOffer.vue')

const counts = computed(() => standIn.value?.state ?? game.state.value)
const board = computed(() => counts.value ?? sliding.board.value)
const input = useTileInput(
  {
    id: () => game.id.value,
    board: () => board.value,
    isPlayable: () => card.playable.value,
    play: game.play,
    shuffle: newGame,
    arrowsSlide: () => props.arrowKeys !== 'focus',
    movesOnHover: () => preferences.hover,
  },
  card,
)

const message = computed((): Message => {
  const text = () =>
    status.value === 'ready' ? t('intro') : status.value === 'revealed' ? t('revealed') : ''
  return card.message.value ?? { text }
})

const progress = computed(() => {
  const [puzzle, state] = [game.setup.value?.puzzle, game.state.value]
  return puzzle && state ? percentOf(slidingCompletion(puzzle, state), status.value === 'won') : 0
})

defineExpose({
  newGame,
  ...handleOf(card),
  progress,
  togglePreview: () => void (look.isPreviewing = !!look.picture && !look.isPreviewing),
  previewing: computed(() => !!look.isPreviewing),
})
</script>

<template>
  <GameCard
    :level="board && `${board.rows}×${board.cols}`"
    :message="message"
    :board-keys="input.onKey"
    :result-keys="input.onShuffleKey"
  >
    <template v-if="$slots.header" #header><slot name="header" /></template>
    <template v-if="counts" #counter>
      <span class="pw-counter" :data-moves="counts.moves" :title="t('runCount', { count: counts.runs })">
        <span>{{ t('moveCount', { count: counts.moves }) }}</span>
        <span class="pw-when-wide"> · {{ t('runCount', { count: counts.runs }) }}</span>
      </span>
    </template>

    <PlayableTiles
      :input="input"
      :hinted="look.hinted"
      :marks-home="preferences.markHome"
      :class="{
        'pw-picture': look.picture,
        'pw-unnumbered': look.picture && !preferences.numbers,
        'pw-contained': imageFit === 'contain',
        'pw-preview': look.isPreviewing,
        'pw-layers': preferences.layers,
      }"
      :style="{ '--pw-picture': look.picture }"
    >
      <template v-if="$slots.tile" #tile="view"><slot name="tile" v-bind="view" /></template>
    </PlayableTiles>

    <template v-if="unsolvable" #remedy>
      <LazyComponent class="pw-remedy" :load="loadSwapOffer" :board="unsolvable" @swap="sliding.playBoard" />
    </template>

    <template #complete><slot name="complete" v-bind="game.summary()" /></template>

    <template #buttons>
      <FeaturePlace name="toolbar" />
      <IconButton action="new" :icon="Shuffle" :label="t('shuffle')" @press="card.askNewGame" />
    </template>
    <template v-if="$slots.toolbar" #toolbar><slot name="toolbar" :status="status" /></template>
  </GameCard>
</template>
