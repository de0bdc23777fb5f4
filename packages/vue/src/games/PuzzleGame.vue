<script setup lang="ts">
import type { Difficulty, GameSettings, PuzzleError } from '@puzzle-widgets/core'
import { computed, getCurrentInstance, nextTick, onMounted, ref, shallowRef, watch } from 'vue'
import CardShell from '../card/CardShell.vue'
import MessageLine from '../card/MessageLine.vue'
import { setUpCard } from '../card/setUpCard.js'
import { LANES_PX, rowsAroundBoard } from '../card/useLayout.js'
import { loadView, type GameEntry, type GameView } from '../card/view.js'
import { callbacksFor, type CompleteEvent, type GameEmits } from '../game/events.js'
import { titleOf } from '../game/info.js'
import type { GameProps, GameStatus } from '../game/options.js'
import { useOptionError } from '../game/useOptionError.js'
import type { WidgetProps } from '../game/widget-props.js'
import { findGame, listGames } from './app-games.js'
import { useJob } from '../workers/useJob.js'
import type LoadedGame from '../widget/LoadedGame.vue'

interface Props extends GameProps, WidgetProps {
  /** The game's name. Defaults to `sudoku`. */
  game?: string | GameEntry
  /** A puzzle to play instead of a generated one, as an object or text. */
  puzzle?: object | string
  /** The size to start with. Each game has its own default. */
  size?: number | { rows: number; cols: number }
  /** The level to start with, in a game that has levels. */
  difficulty?: Difficulty
  /** The rules to start with, in a game that has variants. */
  variant?: string
  /** The levels, sizes and rules that the player may pick. */
  choices?: { difficulty?: readonly Difficulty[]; size?: readonly number[]; variant?: readonly string[] }
}

// Vue would turn these into `false` when absent, which means "none".
const props = withDefaults(defineProps<Props>(), {
  store: undefined,
  opponent: undefined,
  heading: undefined,
  locked: undefined,
  toolbar: true,
})
const emit = defineEmits<GameEmits<unknown, unknown>>()
const paused = defineModel<boolean>('paused', { default: false })

defineSlots<{
  /** Replaces the card's title. */
  header?(): unknown
  /** Extra buttons at the end of the toolbar. */
  toolbar?(props: { status: GameStatus }): unknown
  /** Extra content in the result panel after a win. */
  complete?(props: CompleteEvent<unknown>): unknown
}>()

const { options, language, focus } = setUpCard(() => props)
const report = (error: PuzzleError) => emit('error', error)
const ownGame = () => findGame(listGames(options.value), props.game ?? undefined)
const optionError = useOptionError(ownGame, report)
const entry = computed(() => (optionError.value ? undefined : ownGame()))

const job = useJob()
const failure = shallowRef<PuzzleError>()
const loaded = shallowRef<{ Card: typeof LoadedGame; info: GameEntry; view: GameView }>()
const notice = computed(() =>
  optionError.value ? { error: optionError.value } : failure.value && { error: failure.value, retry: load },
)

function load(): void {
  const info = entry.value
  job.cancel()
  loaded.value = failure.value = undefined
  if (!info) return
  void job.run(
    () => language.loadModule(() => Promise.all([import('../widget/LoadedGame.vue'), loadView(info)])),
    ([card, view]) => (loaded.value = { Card: card.default, info, view }),
    (error) => report((failure.value = error)),
  )
}

// By name, since a template may make a new object on every render.
onMounted(() => watch(() => entry.value?.name, load, { immediate: true }))

const card = ref<InstanceType<typeof LoadedGame>>()
const status = computed((): GameStatus => card.value?.status ?? (notice.value ? 'error' : 'loading'))

// The empty card and a game's card are different elements, so the focus is carried from one to the next.
const instance = getCurrentInstance()
watch([loaded, notice], async () => {
  if (!instance?.proxy?.$el.matches(':focus-within')) return
  await nextTick()
  ;(card.value ?? focus).focus({ preventScroll: true })
})

defineExpose({
  newGame: async (choice?: GameSettings) => card.value?.newGame(choice),
  askNewGame: () => card.value?.askNewGame(),
  undo: () => card.value?.undo() ?? false,
  redo: () => card.value?.redo() ?? false,
  hint: async () => card.value?.hint(),
  toggleFullscreen: () => card.value?.toggleFullscreen(),
  focus: (options?: { preventScroll?: boolean }) => card.value?.focus(options),
  status,
  progress: computed(() => card.value?.progress ?? 0),
  canUndo: computed(() => !!card.value?.canUndo),
  canRedo: computed(() => !!card.value?.canRedo),
  canHint: computed(() => !!card.value?.canHint),
})
</script>

<template>
  <loaded.Card
    v-if="loaded"
    ref="card"
    :key="loaded.info.name"
    v-model:paused="paused"
    :info="loaded.info"
    :view="loaded.view"
    :options="{ ...props, ...callbacksFor(emit) }"
  >
    <template v-if="$slots.header" #header><slot name="header" /></template>
    <template v-if="$slots.toolbar" #toolbar="scope"><slot name="toolbar" v-bind="scope" /></template>
    <template v-if="$slots.complete" #complete="scope"><slot name="complete" v-bind="scope" /></template>
  </loaded.Card>
  <CardShell
    v-else
    :name="entry ? titleOf(entry, language) : ''"
    :reserved="rowsAroundBoard(toolbar || !!$slots.toolbar) + (options.opponent ? LANES_PX : 0)"
    :data-puzzle="entry?.name ?? ''"
    :data-state="status"
  >
    <template v-if="$slots.header" #header><slot name="header" /></template>
    <template #controls />
    <div class="pw-play"><MessageLine :notice="notice" :working="job.slow.value" /></div>
  </CardShell>
</template>
