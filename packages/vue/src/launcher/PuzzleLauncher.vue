<script setup lang="ts">
import { PuzzleError, type SlidingPuzzle, type Sudoku, type SudokuMove } from '@puzzle-widgets/core'
import { computed, onMounted, ref, shallowRef, watch, type Component } from 'vue'
import { useStyles } from '../browser/styles.js'
import { ErrorWords } from '../card/ErrorWords.js'
import type { GameView } from '../card/view.js'
import { withAppDefaults } from '../game/defaults.js'
import { callbacksFor, type GameEmits } from '../game/events.js'
import { titleOf } from '../game/info.js'
import { useOptionError } from '../game/useOptionError.js'
import { findGame, GAMES } from '../games/index.js'
import { provideLanguage } from '../i18n/language.js'
import { useLauncherText } from '../messages/launcher.js'
import { checkStorageProps } from '../storage/options.js'
import { checkAppearanceProps } from '../theme/appearance.js'
import ThemeScope from '../theme/ThemeScope.vue'
import { useJob } from '../workers/useJob.js'
import css from './launcher.css?inline'
import type { LauncherProps } from './options.js'
import { useProgressNote } from './useProgressNote.js'
import { useStanding } from './useStanding.js'

// Vue would turn these into `false` when absent, which means "none".
const props = withDefaults(defineProps<LauncherProps>(), {
  store: undefined,
  opponent: undefined,
  heading: undefined,
  toolbar: undefined,
})
const emit = defineEmits<GameEmits<Sudoku | SlidingPuzzle, SudokuMove | number>>()

const options = withAppDefaults(() => props)
const language = provideLanguage(() => options.value)
const t = useLauncherText(language)
const report = (found: PuzzleError) => emit('error', found)
const optionError = useOptionError(() => {
  findGame(props.game ?? undefined)
  checkAppearanceProps(options.value)
  checkStorageProps(options.value)
}, report)
const entry = computed(() => GAMES.find(({ name }) => name === (props.game ?? GAMES[0].name)))
const title = computed(() => props.heading || (entry.value && titleOf(entry.value, language)))
const ofGame = () => ({ ...options.value, game: entry.value?.name ?? '' })

const mounted = ref(false)
const isReading = () => mounted.value && !optionError.value
const { note, ...noted } = useProgressNote(ofGame, isReading)
const { today, isWonToday, streak } = useStanding(ofGame, isReading)
// Yesterday's progress says nothing of today's puzzle.
const percent = computed(() =>
  props.daily && noted.date.value !== today.value ? undefined : noted.percent.value,
)

const state = computed(() => {
  if (percent.value !== undefined) return t('progress', { percent: percent.value })
  return t(!props.daily ? 'idle' : isWonToday.value ? 'dailyWon' : 'dailyOpen')
})
const action = computed(() => t(percent.value === undefined ? 'play' : 'resume'))

const job = useJob()
const failure = shallowRef<PuzzleError>()
const error = computed(() => optionError.value ?? failure.value)
const loaded = shallowRef<{ Dialog: Component; view: GameView }>()
const isOpen = ref(false)

function launch(): void {
  failure.value = undefined
  void job.run(
    () => language.loadModule(() => Promise.all([import('./GameDialog.vue'), findGame(entry.value).load()])),
    ([dialog, view]) => {
      loaded.value = { Dialog: dialog.default, view: view.default }
      isOpen.value = true
    },
    (thrown) => report((failure.value = thrown)),
  )
}

watch(
  () => props.game,
  () => {
    job.cancel()
    loaded.value = undefined
    isOpen.value = false
  },
)
onMounted(() => (mounted.value = true))
useStyles(css)
</script>

<template>
  <ThemeScope role="group" class="pw-card" data-puzzle="launcher" :theme="options.theme" :aria-label="title">
    <div class="pw-launcher">
      <div v-if="heading !== false || $slots.header" class="pw-launcher-name">
        <slot name="header"
          ><span>{{ title }}</span></slot
        >
      </div>
      <div v-if="error" role="alert" class="pw-launcher-state" data-tone="error">
        <ErrorWords :error="error" />
      </div>
      <div v-else class="pw-launcher-state">{{ state }}</div>
      <div class="pw-launcher-streak" :data-streak="streak">
        {{ streak > 0 ? t(daily ? 'dayStreak' : 'winStreak', { count: streak }) : '' }}
      </div>
      <button
        type="button"
        class="pw-button pw-launch"
        data-action="launch"
        aria-haspopup="dialog"
        :aria-label="t('playGame', { action, game: title })"
        :aria-busy="job.busy.value || undefined"
        :disabled="!!optionError"
        @click="launch"
        @keydown.enter.stop
        @keyup.enter.stop
      >
        {{ action }}
      </button>
      <progress
        v-if="percent !== undefined"
        max="100"
        :value="percent"
        :data-progress="percent"
        :aria-label="state"
      />
    </div>
    <loaded.Dialog
      v-if="loaded && entry"
      v-model:open="isOpen"
      :info="entry"
      :view="loaded.view"
      :label="title"
      :given="{ ...props, ...callbacksFor(emit) }"
      @progress="note"
    >
      <template v-for="(_, name) in $slots" #[name]="scope"><slot :name="name" v-bind="scope" /></template>
    </loaded.Dialog>
  </ThemeScope>
</template>
