<script setup lang="ts">
import { digitSymbol } from '@puzzle-widgets/core/internal/sudoku'
import { computed } from 'vue'
import HelpPanel from '../../../../features/help/HelpPanel.vue'
import type { KeyRow } from '../../../../features/help/key-row.js'
import { blankSudoku } from '../../board/view.js'
import { useSudokuCard } from '../../card/useSudokuCard.js'
import { PENS, pensAllowed } from '../../input/extras/pen-table.js'
import { useSudokuHelpText } from '../../messages/features.js'
import { useSudokuPanelsText } from '../../messages/panels.js'
import SudokuRules from './SudokuRules.vue'
import SudokuTour from './SudokuTour.vue'

defineProps<{ guided?: boolean }>()

const t = useSudokuHelpText()
const inputText = useSudokuPanelsText()
const { game, features, options } = useSudokuCard()
const puzzle = computed(() => game.position.value.puzzle ?? blankSudoku({ size: 9, variant: 'classic' }))
const withNotes = <Row,>(...rows: Row[]) => (features.isOn('notes') ? rows : [])

const gestures = computed(() => [
  ...(options.value.keypad === 'none'
    ? []
    : [t('tapGesture'), ...withNotes(t('noteGesture')), t('digitFirstGesture')]),
  t('selectGesture'),
  ...withNotes(t('onlyNoteGesture')),
  t('moreInSettings'),
])

const keys = computed((): KeyRow[] => {
  const { size } = puzzle.value
  return [
    [['←', '↑', '↓', '→'], t('moveKeys')],
    [size > 9 ? ['1–9', `A–${digitSymbol(size)}`] : [`1–${size}`], t('digitKeys')],
    ...withNotes<KeyRow>([[`Shift+1–${Math.min(size, 9)}`], t('noteKeys')], [['N'], t('notesKey')]),
    ...pensAllowed(game.preferences, features.isOn('notes')).map((pen): KeyRow => [
      [PENS[pen].key.toUpperCase()],
      inputText(PENS[pen].label),
    ]),
    [['0', 'Delete'], t('eraseKeys')],
    [['Shift+→', 'Ctrl+A'], t('selectKeys')],
  ]
})
</script>

<template>
  <HelpPanel :guided="guided" :tour-label="t('tourStart')" :gestures="gestures" :keys="keys">
    <SudokuRules :puzzle="puzzle" />
    <template #tour><SudokuTour /></template>
  </HelpPanel>
</template>
