<script setup lang="ts">
import { range } from '@puzzle-widgets/core/internal'
import { Check, ChevronRight, Eye, X } from 'lucide'
import { computed, ref } from 'vue'
import { useStyles } from '../browser/styles.js'
import { useSize } from '../browser/useSize.js'
import { AppIcon } from '../controls/AppIcon.js'
import { titleOf } from '../game/info.js'
import { useLauncherText } from '../messages/launcher.js'
import { GameIcon, GamePreview } from './GamePicture.js'
import css from './hub-game.css?inline'
import { timeOfWin, wordsFor } from './standing-text.js'
import { useTile, type TileGame } from './useTile.js'

// A button for each game. They share the room, and each shows as much as its own size allows.
const props = defineProps<{ date: string }>()
defineEmits<{ press: [game: TileGame] }>()

/** A button reads best at this many times as wide as it is high. */
const BEST_RATIO = 3.3
/** The least size of one that shows its preview, as in `hub-game.css`. */
const WITH_PREVIEW = { width: 160, height: 140 }
const MARKS = { new: ChevronRight, playing: ChevronRight, won: Check, lost: X, revealed: Eye }

const t = useLauncherText()
const { games, language, standingOn, isLoading } = useTile()
const list = ref<HTMLElement>()
const room = useSize(list)

const columns = computed(() => {
  if (!room.value) return undefined
  const [{ width, height }, { length }] = [room.value, games.value]
  function fit(count: number): number {
    const [across, down] = [width / count, height / Math.ceil(length / count)]
    const hasPreview = across >= WITH_PREVIEW.width && down >= WITH_PREVIEW.height
    return Math.min(hasPreview ? across : across / BEST_RATIO, down)
  }
  return range(length, 1).reduce((best, count) => (fit(count) > fit(best) ? count : best), 1)
})

const buttons = computed(() =>
  games.value.map((game) => {
    const standing = standingOn(game, props.date)
    const [name, time, { state, action }] = [
      titleOf(game.entry, language),
      timeOfWin(standing),
      wordsFor(standing, language),
    ]
    const label = [t('playGame', { action, game: name }), standing.status !== 'new' && state, time]
      .filter(Boolean)
      .join(', ')
    return { game, standing, name, label, text: time ?? (standing.status === 'new' ? action : state) }
  }),
)

useStyles(css)
</script>

<template>
  <div ref="list" class="pw-hub-games" :style="{ '--_columns': columns }">
    <button
      v-for="{ game, standing, name, label, text } in buttons"
      :key="game.entry.name"
      type="button"
      class="pw-button pw-hub-game"
      data-action="launch"
      aria-haspopup="dialog"
      :data-game="game.entry.name"
      :data-daily="standing.status"
      :title="label"
      :aria-label="label"
      :aria-busy="isLoading(game.entry) || undefined"
      @click="$emit('press', game)"
    >
      <span class="pw-hub-face">
        <GamePreview :game="game.entry" :done="standing.done" />
        <GameIcon :game="game.entry" />
        <span class="pw-hub-name">{{ name }}</span>
        <span class="pw-hub-state">{{ text }}</span>
        <span class="pw-hub-mark"><AppIcon :icon="MARKS[standing.status]" /></span>
        <span
          v-if="standing.status === 'playing' && standing.done"
          class="pw-hub-bar"
          :data-progress="standing.done"
          :style="{ width: `${standing.done}%` }"
        />
      </span>
    </button>
  </div>
</template>
