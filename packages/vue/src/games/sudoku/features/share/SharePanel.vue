<script setup lang="ts">
import { formatSudoku, type Sudoku, type SudokuFormat } from '@puzzle-widgets/core'
import { computed, ref } from 'vue'
import BoardPanel from '../../../../card/panels/BoardPanel.vue'
import { useCopy } from '../../../../card/useCopy.js'
import ChoiceGroup from '../../../../controls/ChoiceGroup.vue'
import { useShareMenuText } from '../../../../messages/card.js'
import { useSudokuCard } from '../../card/useSudokuCard.js'
import { useExchangeText } from '../../messages/features.js'

type Form = SudokuFormat | 'link'

const t = useExchangeText()
const menuText = useShareMenuText()
const { game, options, close } = useSudokuCard()
const copy = useCopy()

const { shareUrl } = options.value
// The panel closes when another game comes onto the board.
const puzzle = game.setup.value?.puzzle as Sudoku
const forms: Form[] = [...(shareUrl ? (['link'] as const) : []), 'line', 'grid', 'csv', 'json']
const form = ref(forms[0])
// Chats cut full stops off the end of a link, and turn three of them into an ellipsis.
const linkText = () => formatSudoku(puzzle).replace(/\./g, '0')
const text = computed(() =>
  form.value === 'link'
    ? (shareUrl?.({ game: 'sudoku', puzzle: linkText() }) ?? '')
    : formatSudoku(puzzle, form.value),
)
</script>

<template>
  <BoardPanel data-panel="share" :title="menuText('share')" @close="close">
    <ChoiceGroup
      segmented
      :label="t('format')"
      :options="forms"
      :chosen="form"
      :name="t"
      @choose="form = $event"
    />
    <!-- Where the browser forbids copying, as on plain HTTP, the text can still be selected. -->
    <textarea
      form=""
      class="pw-fill pw-code"
      dir="ltr"
      readonly
      :wrap="form === 'grid' || form === 'csv' ? 'off' : undefined"
      :aria-label="t('text')"
      :value="text"
      @focus="($event.target as HTMLTextAreaElement).select()"
    />
    <button type="button" class="pw-button pw-primary" data-action="copy" @click="copy(text)">
      {{ t('copy') }}
    </button>
  </BoardPanel>
</template>
