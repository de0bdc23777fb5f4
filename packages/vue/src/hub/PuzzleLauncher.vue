<script setup lang="ts">
import type { SlidingPuzzle, Sudoku, SudokuMove } from '@puzzle-widgets/core'
import type { DailyStanding } from '@puzzle-widgets/core/internal/saves'
import { computed } from 'vue'
import { useStyles } from '../browser/styles.js'
import { ErrorWords } from '../card/ErrorWords.js'
import LockNotice from '../card/LockNotice.vue'
import { callbacksFor, type GameEmits } from '../game/events.js'
import { titleOf } from '../game/info.js'
import { findGame } from '../games/app-games.js'
import { formatDate } from '../i18n/date.js'
import { useLauncherText } from '../messages/launcher.js'
import { GameIcon, GamePreview } from './GamePicture.js'
import css from './launcher.css?inline'
import type { LauncherProps } from './options.js'
import { isEnded, timeOfWin, wordsFor } from './standing-text.js'
import TileShell from './TileShell.vue'
import { provideTile, type Tile } from './useTile.js'
import WeekStrip from './WeekStrip.vue'

// Vue would turn these into `false` when absent, which means "none".
const props = withDefaults(defineProps<LauncherProps>(), {
  store: undefined,
  opponent: undefined,
  heading: undefined,
  locked: undefined,
  toolbar: undefined,
})
const emit = defineEmits<GameEmits<Sudoku | SlidingPuzzle, SudokuMove | number>>()
/** Whether the game's dialog is open. */
const isOpen = defineModel<boolean>('open', { default: false })

const tile: Tile = provideTile({
  props: () => props,
  games: (listed) => [{ entry: findGame(listed, props.game ?? undefined) }],
  usualGame: () => tile.games.value[0],
  callbacks: callbacksFor(emit),
  isOpen,
})
const { options, language, overview, date, isToday, error, GameDialog } = tile
const t = useLauncherText(language)
const game = computed(() => tile.games.value.at(0))
const title = computed(() => props.heading || (game.value && titleOf(game.value.entry, language)))

/** After an ordinary game has ended, the tile offers to play again. */
const standing = computed((): DailyStanding => {
  const found = game.value && tile.standingOn(game.value, date.value)
  return found && (date.value || !isEnded(found)) ? found : { status: 'new' }
})

const words = computed(() => {
  const [plain, { status }] = [wordsFor(standing.value, language), standing.value]
  if (date.value && isToday.value && status === 'won') return { ...plain, state: t('dailyWon') }
  if (!game.value || !date.value || status !== 'new') return plain
  return {
    ...plain,
    state: isToday.value ? t('dailyOpen') : formatDate(date.value, language.locale.value),
  }
})

const streak = computed(() =>
  date.value ? tile.streak.value.count : (overview.summary?.wins[game.value?.entry.name ?? ''] ?? 0),
)
const details = computed(() =>
  [
    streak.value > 0 && t(date.value ? 'dayStreak' : 'winStreak', { count: streak.value }),
    timeOfWin(standing.value),
  ]
    .filter(Boolean)
    .join(' · '),
)

useStyles(css)
</script>

<template>
  <TileShell data-puzzle="launcher" :label="title">
    <div class="pw-launcher">
      <div v-if="heading !== false || $slots.header" class="pw-launcher-name">
        <div class="pw-tile-title">
          <slot name="header"
            ><span>{{ title }}</span></slot
          >
        </div>
        <GameIcon v-if="game" :game="game.entry" />
      </div>
      <LockNotice v-if="options.locked && !error" :reason="options.locked" />
      <template v-else>
        <GamePreview v-if="game" :game="game.entry" :done="standing.done" />
        <div v-if="error" role="alert" class="pw-launcher-state"><ErrorWords :error="error" /></div>
        <div v-else class="pw-launcher-state">{{ words.state }}</div>
        <div v-if="overview.error && !error" role="alert" class="pw-launcher-streak">
          <ErrorWords :error="overview.error" />
        </div>
        <div v-else class="pw-launcher-streak" :data-streak="streak">{{ error ? '' : details }}</div>
        <button
          type="button"
          class="pw-button pw-launch"
          data-action="launch"
          aria-haspopup="dialog"
          :data-game="game?.entry.name"
          :data-daily="date && standing.status"
          :aria-label="t('playGame', { action: words.action, game: title })"
          :aria-busy="(game && tile.isLoading(game.entry)) || undefined"
          :disabled="!game"
          @click="game && tile.open(game)"
        >
          {{ words.action }}
        </button>
        <progress
          v-if="standing.status === 'playing' && standing.done"
          max="100"
          :value="standing.done"
          :data-progress="standing.done"
          :aria-label="words.state"
        />
        <WeekStrip v-if="game && date" @pick="tile.open(game, $event)" />
      </template>
    </div>
    <template #dialog>
      <GameDialog>
        <template v-for="(_, name) in $slots" #[name]="scope"><slot :name="name" v-bind="scope" /></template>
      </GameDialog>
    </template>
  </TileShell>
</template>
