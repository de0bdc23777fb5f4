<script setup lang="ts">
import {
  formatSliding,
  parseSliding,
  parseSlidingMoves,
  type PuzzleError,
  type SlidingPuzzle,
} from '@puzzle-widgets/core'
import { slidingBasics } from '@puzzle-widgets/core/internal/sliding'
import { computed, nextTick, ref, shallowRef, watch } from 'vue'
import BoardPanel from '../../../../card/panels/BoardPanel.vue'
import { usePlayback } from '../../../../card/playback/usePlayback.js'
import { checkPlayable } from '../../../../game/puzzle-source.js'
import { useErrorText } from '../../../../messages/error-text.js'
import { toPuzzleError } from '../../../../workers/useJob.js'
import SwapOffer from './SwapOffer.vue'
import { useSlidingCard } from '../../card/useSlidingCard.js'
import { useSlidingText } from '../../messages/board.js'
import { useSlidingPanelsText } from '../../messages/panels.js'
import { useBoardDraft } from './useBoardDraft.js'

const MOST_ROWS = 10
const EXAMPLE = '4 1 3\n0 2 5'

const t = useSlidingPanelsText()
const gameText = useSlidingText()
const errorText = useErrorText()
const { close, discardFor, game, stateOf } = useSlidingCard()
const { boardText, movesText, discard } = stateOf(useBoardDraft)
const playback = stateOf(usePlayback)
const problem = shallowRef<{ error: PuzzleError; board?: SlidingPuzzle }>()
const lineCount = computed(() => Math.min(Math.max(2, boardText.value.split('\n').length), MOST_ROWS))
const feedback = ref<HTMLElement>()

/** A bare sequence does not say its shape. If it fits the rectangle on show, that is what was meant. */
function readBoard(): SlidingPuzzle {
  const { rows, cols } = game.board.value ?? {}
  try {
    return parseSliding(boardText.value, { rows, cols })
  } catch {
    return parseSliding(boardText.value)
  }
}

function submit(): void {
  let board: SlidingPuzzle | undefined
  try {
    const puzzle = (board = readBoard())
    checkPlayable(slidingBasics, puzzle)
    const moves = parseSlidingMoves(movesText.value, puzzle)
    discardFor(() => {
      void game.playPuzzle(puzzle)
      if (moves.length > 0) playback.showMoves(slidingBasics.rules.start(puzzle), moves)
      discard()
    })
  } catch (thrown) {
    problem.value = { error: toPuzzleError(thrown), board }
    void nextTick(() => feedback.value?.scrollIntoView?.({ block: 'nearest' }))
  }
}

function acceptSwap(puzzle: SlidingPuzzle): void {
  boardText.value = formatSliding(puzzle)
  submit()
}

function onEnter(event: KeyboardEvent): void {
  event.preventDefault()
  event.stopPropagation()
  submit()
}

/** Enter alone starts the next row. */
function onRowEnd(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey) onEnter(event)
}

watch([boardText, movesText], () => (problem.value = undefined), { flush: 'sync' })
</script>

<template>
  <BoardPanel :title="gameText('custom')" @close="close">
    <label class="pw-field">
      <span class="pw-label">{{ t('customBoard') }}</span>
      <textarea
        v-model="boardText"
        form=""
        dir="ltr"
        :rows="lineCount"
        :placeholder="EXAMPLE"
        spellcheck="false"
        :aria-invalid="(problem && problem.error.code !== 'invalid-move') || undefined"
        @keydown.enter.stop="onRowEnd"
      />
    </label>
    <div v-if="problem" ref="feedback" class="pw-stack">
      <div role="alert" data-tone="error">{{ errorText(problem.error) }}</div>
      <SwapOffer
        v-if="problem.board && problem.error.code === 'unsolvable'"
        :board="problem.board"
        @swap="acceptSwap"
      />
    </div>
    <label class="pw-field">
      <span class="pw-label">{{ t('customMoves') }}</span>
      <input
        v-model="movesText"
        form=""
        dir="ltr"
        placeholder="R2UL"
        spellcheck="false"
        @keydown.enter="onEnter"
      />
    </label>
    <button type="button" class="pw-button pw-primary" data-action="start" @click="submit">
      {{ t('start') }}
    </button>
  </BoardPanel>
</template>
