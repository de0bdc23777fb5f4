<script setup lang="ts">
import { Check, ChevronRight, Eye, X } from 'lucide'
import { computed, ref } from 'vue'
import { useStyles } from '../browser/styles.js'
import { useSize } from '../browser/useSize.js'
import { AppIcon } from '../controls/AppIcon.js'
import { titleOf } from '../game/info.js'
import { useLauncherText } from '../messages/launcher.js'
import { bestColumns } from './best-columns.js'
import { GameIcon, GamePreview } from './GamePicture.js'
import css from './hub-game.css?inline'
import { timeOfWin, wordsFor } from './standing-text.js'
import { useTile, type TileGame } from './useTile.js'

// A button for each game. They share the room, and each shows as much as its own size allows.
const props = defineProps<{ date: string }>()
defineEmits<{ press: [game: TileGame] }>()

const MARKS = { new: ChevronRight, playing: ChevronRight, won: Check, lost: X, revealed: Eye }

const t = useLauncherText()
const { games, language, standingOn, isLoading, isKnown, canOpen } = useTile()
const list = ref<HTMLElement>()
const room = useSize(list)

const columns = computed(() => room.value && bestColumns(room.value, games.value.length))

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
      :data-daily="isKnown() ? standing.status : undefined"
      :aria-disabled="!canOpen(game) || undefined"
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
