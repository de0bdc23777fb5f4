<script setup lang="ts">
import { Check, Copy, Flame, Trophy } from 'lucide'
import { computed, ref, watch } from 'vue'
import { useStyles } from '../browser/styles.js'
import { ErrorWords } from '../card/ErrorWords.js'
import LockNotice from '../card/LockNotice.vue'
import type { GameEntry } from '../card/view.js'
import { AppIcon } from '../controls/AppIcon.js'
import IconButton from '../controls/IconButton.vue'
import LinkButton from '../controls/LinkButton.vue'
import { callbacksFor, type CompleteEvent, type GameEmits } from '../game/events.js'
import { titleOf } from '../game/info.js'
import type { NextStep } from '../game/launch.js'
import { formatDate } from '../i18n/date.js'
import { useFrameText } from '../messages/card.js'
import { useHubText, useLauncherText } from '../messages/launcher.js'
import { checkNoSettings, readHubGames } from './hub-games.js'
import css from './hub.css?inline'
import HubGames from './HubGames.vue'
import type { HubProps } from './options.js'
import { isEnded } from './standing-text.js'
import TileShell from './TileShell.vue'
import { useDaySummary } from './useDaySummary.js'
import { useServer } from './useServer.js'
import { provideTile, type Tile, type TileGame } from './useTile.js'
import WeekStrip from './WeekStrip.vue'

// Vue would turn these into `false` when absent, which means "none".
const props = withDefaults(defineProps<HubProps>(), {
  store: undefined,
  opponent: undefined,
  heading: undefined,
  locked: undefined,
})
const emit = defineEmits<GameEmits<unknown, unknown>>()
/** Whether a game is open. Setting it opens one that is under way, or else the first that is still to be played. */
const isOpen = defineModel<boolean>('open', { default: false })

defineSlots<{
  /** Replaces the card's title. */
  header?(): unknown
  /** Extra content in the result panel after a win. */
  complete?(props: CompleteEvent<unknown>): unknown
}>()

/** An earlier day that the player has turned to. */
const picked = ref<string>()
const hubServer = useServer(
  props,
  () => tile.language,
  (error) => tile.report(error),
)
const { Line, line } = hubServer

/** The hub alone decides what is played, so its games offer no other puzzle. */
function hubGames(listed: readonly GameEntry[]): TileGame[] {
  const own = { heading: undefined, features: { ...props.features, new: false } }
  const games = readHubGames(listed, props.games ?? undefined)
  if (hubServer.isUsed()) checkNoSettings(games)
  return games.map((game) => ({
    ...game,
    props: { ...game.props, ...own },
  }))
}

const tile: Tile = provideTile({
  props: () => ({ ...props, daily: true }),
  games: hubGames,
  usualGame() {
    pick()
    const started = games.value.find((game) => tile.standingOn(game, today.value).status === 'playing')
    return started ?? unplayedOn(today.value) ?? games.value[0]
  },
  callbacks: callbacksFor(emit),
  isOpen,
  nextStep,
  server: hubServer,
})
const { options, language, games, today, streak, GameDialog } = tile
// A store on the same server fails with it, and the server's trouble then says more.
const error = computed(() => tile.error.value ?? (trouble.value ? undefined : tile.overview.error))
const t = useHubText(language)
const frameText = useFrameText(language)
const launcherText = useLauncherText(language)
const summary = useDaySummary(tile)
const date = computed(() => picked.value ?? today.value)
const title = computed(() =>
  picked.value
    ? t('ofDate', { date: formatDate(picked.value, language.locale.value) })
    : props.heading || t('name'),
)
const isDayDone = computed(() => games.value.length > 0 && !unplayedOn(date.value))
const streakText = computed(() => launcherText('dayStreak', { count: streak.value.count }))

const trouble = computed(() => {
  if (hubServer.failure.value) return frameText('loadFailed')
  return hubServer.isUsed() && !props.token ? t('signIn') : line.value?.contest.trouble
})

function unplayedOn(day: string, except?: string): TileGame | undefined {
  return games.value.find((game) => game.entry.name !== except && !isEnded(tile.standingOn(game, day)))
}

function nextStep(day: string, ended: string): NextStep {
  const next = unplayedOn(day, ended)
  if (!next)
    return {
      action: 'copy-summary',
      label: summary.label(),
      text: summary.textOn(day),
      run: () => summary.copy(day),
    }
  return {
    action: 'next-game',
    label: t('next', { game: titleOf(next.entry, language) }),
    run: () => tile.open(next, day),
  }
}

const pick = (day?: string) => (picked.value = day === today.value || day === picked.value ? undefined : day)

function backToToday(): void {
  pick()
  tile.root.value?.querySelector<HTMLElement>('[data-action=launch]')?.focus()
}

// Signing out takes the line away from under the dialog.
watch(Line, (next) => next || tile.close())
watch([today, tile.hasArchive, () => options.value.userId], () => pick())
useStyles(css)
</script>

<template>
  <TileShell
    data-puzzle="hub"
    :label="title"
    :style="{ '--_games': Math.max(games.length, 1), '--_thirds': Math.ceil(games.length / 3) || 1 }"
  >
    <div class="pw-hub">
      <div class="pw-hub-head">
        <div class="pw-tile-title">
          <span v-if="picked">{{ title }}</span>
          <slot v-else name="header"
            ><span v-if="heading !== false">{{ title }}</span></slot
          >
        </div>
        <LinkButton v-if="picked" action="today" :label="t('today')" @click="backToToday" />
        <span
          v-else
          class="pw-hub-streak"
          role="img"
          :hidden="streak.count === 0"
          :title="streakText"
          :aria-label="streakText"
          :data-streak="streak.count"
          :data-milestone="streak.milestoneOn(today)"
        >
          <AppIcon :icon="Flame" /><span>{{ streakText }}</span>
        </span>
        <IconButton
          v-if="isDayDone && !options.locked"
          action="copy-summary"
          :icon="summary.outcome.value === 'copied' ? Check : Copy"
          :label="summary.label()"
          @press="summary.copy(date)"
        />
        <IconButton
          v-if="line?.contest.date && !options.locked"
          action="standings"
          aria-haspopup="dialog"
          :icon="Trophy"
          :label="t('standings')"
          @press="line.contest.showStandings"
        />
        <span class="pw-spoken" aria-live="polite">{{
          summary.outcome.value && !isOpen ? summary.label() : ''
        }}</span>
      </div>
      <LockNotice v-if="options.locked && games.length > 0" :reason="options.locked" />
      <template v-else>
        <HubGames v-if="games.length > 0" :date="date" @press="tile.open($event, picked)" />
        <div v-if="error" role="alert"><ErrorWords :error="error" /></div>
        <div v-else-if="trouble" role="alert" class="pw-hub-trouble">
          <span :title="trouble">{{ trouble }}</span>
          <LinkButton v-if="token" action="retry" :label="frameText('retry')" @click="hubServer.retry" />
        </div>
        <WeekStrip v-else :chosen="picked" @pick="pick" />
      </template>
    </div>
    <template #dialog>
      <component
        :is="Line"
        v-if="Line"
        ref="line"
        v-bind="{ server, token, userId, store, locale, messages, theme }"
      >
        <GameDialog>
          <template v-if="$slots.complete" #complete="scope"
            ><slot name="complete" v-bind="scope"
          /></template>
        </GameDialog>
      </component>
      <GameDialog v-else-if="!hubServer.isUsed()">
        <template v-if="$slots.complete" #complete="scope"><slot name="complete" v-bind="scope" /></template>
      </GameDialog>
    </template>
  </TileShell>
</template>
