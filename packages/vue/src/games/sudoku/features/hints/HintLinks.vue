<script setup lang="ts">
import { boxShape } from '@puzzle-widgets/core/internal/sudoku'
import { Maximize } from 'lucide'
import { ref, watch } from 'vue'
import LinkButton from '../../../../controls/LinkButton.vue'
import { useFrameText } from '../../../../messages/card.js'
import { useSudokuCard } from '../../card/useSudokuCard.js'
import { useHintsText } from '../../messages/features.js'
import ChainLegend from './ChainLegend.vue'
import ContinueLink from '../../../../features/hints/ContinueLink.vue'
import IconLink from '../../../../features/hints/IconLink.vue'
import ReadOn from '../../../../features/hints/ReadOn.vue'
import { useHint } from './useHint.js'
import WalkLinks from './WalkLinks.vue'

/** Below this many pixels for each candidate, their digits are under 9 px. */
const MIN_NOTE_PX = 10

const t = useHintsText()
const frameText = useFrameText()
const card = useSudokuCard()
const { nextLabel, rewindLabel, next, rewind, walk, script, isOpening, fillSingles } = card.stateOf(useHint)

const words = card.focus.root.value?.querySelector('.pw-words')

const offersScreen = ref(false)
watch(
  [script, card.layout.width],
  () => {
    const size = card.game.state.value?.puzzle.size
    const width = card.focus.board.value?.element.clientWidth
    const isCramped = !!size && !!width && width / size / boxShape(size).width < MIN_NOTE_PX
    // A card that fills a small screen can grow no further.
    const canGrow = card.layout.width.value < 0.85 * innerWidth
    offersScreen.value =
      !!script.value?.needsNotes && isCramped && canGrow && card.features.isOn('fullscreen')
  },
  { immediate: true, flush: 'post' },
)
const enlarge = () => card.activate('fullscreen')
</script>

<template>
  <!-- A link of a walk is put into words, and needs no legend. -->
  <Teleport v-if="words && !walk.stop.value" :to="words"
    ><ChainLegend :drawing="card.drawing.value"
  /></Teleport>
  <LinkButton v-if="rewindLabel" action="rewind" :label="rewindLabel" @click="rewind" />
  <LinkButton
    v-if="isOpening && script?.singles"
    action="singles"
    :label="t('singles')"
    @click="fillSingles"
  />
  <LinkButton
    v-if="offersScreen && isOpening"
    action="enlarge"
    :label="frameText('fullscreen')"
    @click="enlarge"
  />
  <div v-if="nextLabel" class="pw-hint-links">
    <div v-if="!isOpening">
      <ReadOn :label="t('readOn')" :text="card.message.value?.text()" />
      <IconLink
        v-if="offersScreen && !walk.stop.value"
        action="enlarge"
        :icon="Maximize"
        :label="frameText('fullscreen')"
        @click="enlarge"
      />
      <WalkLinks :walk="walk" />
    </div>
    <ContinueLink :label="nextLabel" :as-icon="card.layout.isCompact.value && !isOpening" @click="next" />
  </div>
</template>
