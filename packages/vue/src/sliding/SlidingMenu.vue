<script setup lang="ts">
import { formatSliding, formatSlidingMoves, type SlidingPuzzle } from '@puzzle-widgets/core'
import { Copy, Image, ImageOff, Keyboard, WandSparkles } from 'lucide'
import { ref } from 'vue'
import ShareItem from '../exchange/ShareItem.vue'
import type { ShareUrl } from '../exchange/share.js'
import BoardPanel from '../frame/BoardPanel.vue'
import CommonItems from '../frame/CommonItems.vue'
import MenuItem from '../frame/MenuItem.vue'
import MenuSwitch from '../frame/MenuSwitch.vue'
import { useFrameText } from '../frame/text.js'
import { useCopy } from '../frame/useCopy.js'
import { useFrame } from '../frame/useFrame.js'
import { useSlidingPanelText } from './panel-text.js'
import { MAX_PICTURE_MB, type Picture } from './usePicture.js'
import type { Playback } from './usePlayback.js'
import type { SlidingGame } from './useSlidingGame.js'

const props = defineProps<{
  sliding: SlidingGame
  playback: Playback
  picture: Picture
  shareUrl?: ShareUrl
}>()
defineEmits<{ custom: [] }>()

const t = useSlidingPanelText()
const frameText = useFrameText()
const { close, discardFor, say } = useFrame()
const copy = useCopy()
const { game, preferences, solve } = props.sliding
const { playable, status, setup, state, session } = game
const { playback, picture } = props
const fileInput = ref<HTMLInputElement>()

function showSolution(): void {
  const from = state.value
  if (!from) return
  void game.helper.run(
    (signal) => solve(from, 'best', signal),
    ({ moves }) => {
      game.act({ type: 'reveal' })
      playback.showMoves(from, moves)
    },
    (error) => game.report(error, showSolution),
  )
}

/** The boards of the playback if there is one, and otherwise of the game so far. */
function boardsOnShow(): SlidingPuzzle[] {
  if (playback.state.value) return playback.frames.value.map((frame) => frame.state)
  return session.value ? [...session.value.history().reverse(), session.value.state] : []
}

function copyMoves(): void {
  const boards = boardsOnShow()
  const pushed = boards.slice(1).map(({ tiles }, index) => boards[index].tiles[tiles.indexOf(0)])
  void copy(formatSlidingMoves(pushed, boards[0]))
}

function choosePicture(file?: File): void {
  close()
  if (!picture.choose(file)) say(() => t('pictureTooLarge', { limit: MAX_PICTURE_MB }), 'error')
}
</script>

<template>
  <BoardPanel :title="frameText('menu')" @close="close">
    <CommonItems @restart="discardFor(game.restart, 'restart')" />
    <MenuItem
      action="reveal"
      :icon="WandSparkles"
      :label="t('solve')"
      :off="!playable && status !== 'revealed'"
      @click="discardFor(showSolution, 'reveal')"
    />
    <MenuItem action="custom" :icon="Keyboard" :label="t('custom')" @click="$emit('custom')" />
    <MenuItem action="picture" :icon="Image" :label="t('choosePicture')" @click="fileInput?.click()" />
    <input
      ref="fileInput"
      type="file"
      accept="image/*"
      hidden
      @change="choosePicture(fileInput?.files?.[0])"
    />
    <MenuItem
      v-if="picture.chosenUrl.value"
      action="remove-picture"
      :icon="ImageOff"
      :label="t('removePicture')"
      @click="choosePicture()"
    />
    <ShareItem game="sliding" :puzzle="setup && formatSliding(setup.puzzle)" :share-url="shareUrl" />
    <MenuItem
      action="copy-board"
      :icon="Copy"
      :label="t('copyBoard')"
      :off="!setup"
      @click="copy(formatSliding(boardsOnShow()[0]))"
    />
    <MenuItem
      action="copy-moves"
      :icon="Copy"
      :label="t('copyMoves')"
      :off="!state?.moves && !playback.state.value"
      @click="copyMoves"
    />
    <div class="pw-settings">
      <MenuSwitch v-if="picture.css.value" v-model="preferences.numbers" :label="t('numbers')" />
      <MenuSwitch v-else v-model="preferences.layers" :label="t('layers')" />
      <MenuSwitch v-model="preferences.markHome" :label="t('markHome')" />
      <MenuSwitch v-model="preferences.hover" :label="t('hover')" />
    </div>
  </BoardPanel>
</template>
