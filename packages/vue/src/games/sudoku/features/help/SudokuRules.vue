<script setup lang="ts">
import type { Sudoku, SudokuVariant } from '@puzzle-widgets/core'
import { digitSymbol } from '@puzzle-widgets/core/internal/sudoku'
import { computed } from 'vue'
import { useStyles } from '../../../../browser/styles.js'
import SudokuGrid from '../../board/SudokuGrid.vue'
import { useSudokuHelpText } from '../../messages/features.js'
import { useSudokuPanelsText } from '../../messages/panels.js'
import CellMarks from './CellMarks.vue'
import css from './rules.css?inline'

// The rules of a puzzle, with a 4×4 picture of each kind of unit that it has.
const props = defineProps<{ puzzle: Sudoku }>()

/** Each picture shows only one unit of it. */
const SOLVED = [1, 2, 3, 4, 3, 4, 1, 2, 4, 3, 2, 1, 2, 1, 4, 3]
const REGIONS = [0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3]
const UNITS = {
  row: [4, 5, 6, 7],
  column: [1, 5, 9, 13],
  box: [0, 1, 4, 5],
  diagonal: [0, 5, 10, 15],
  region: [0, 1, 2, 5],
}
const CAGE = { sum: 7, cells: [0, 1, 5] }
const UNITS_OF: Record<SudokuVariant, (keyof typeof UNITS)[]> = {
  classic: ['row', 'column', 'box'],
  latin: ['row', 'column'],
  diagonal: ['row', 'column', 'box', 'diagonal'],
  jigsaw: ['row', 'column', 'region'],
  killer: ['row', 'column', 'box'],
}

const t = useSudokuHelpText()
const panelText = useSudokuPanelsText()
useStyles(css)

function pictureOf(area: readonly number[]): Sudoku {
  const { variant, regions } = props.puzzle
  const cells = SOLVED.map((digit, cell) => (area.includes(cell) ? digit : 0))
  return { size: 4, variant, cells, regions: regions && REGIONS }
}

const examples = computed(() =>
  UNITS_OF[props.puzzle.regions ? 'jigsaw' : props.puzzle.variant].map((unit) => ({
    name: t(`${unit}Example`),
    puzzle: pictureOf(UNITS[unit]),
    area: UNITS[unit],
  })),
)
const cagePicture = computed(() => props.puzzle.cages && { ...pictureOf(CAGE.cells), cages: [CAGE] })
const unitSum = computed(() => (props.puzzle.size * (props.puzzle.size + 1)) / 2)
</script>

<template>
  <section>
    <p>{{ t(puzzle.size > 9 ? 'goalWithLetters' : 'goal', { last: digitSymbol(puzzle.size) }) }}</p>
    <p>{{ panelText(`${puzzle.variant}Rules`) }}</p>
    <div v-if="cagePicture" class="pw-illustrated pw-cage-example">
      <div class="pw-example">
        <SudokuGrid :puzzle="cagePicture" :image-label="t('cagePicture')">
          <template #under><CellMarks class="pw-spotlight" :cells="CAGE.cells" /></template>
        </SudokuGrid>
      </div>
      <p>{{ t('cageExample') }}</p>
    </div>
    <div class="pw-examples">
      <figure v-for="example in examples" :key="example.name">
        <div class="pw-example">
          <SudokuGrid :puzzle="example.puzzle" :image-label="t('examplePicture')">
            <template #under><CellMarks class="pw-spotlight" :cells="example.area" /></template>
          </SudokuGrid>
        </div>
        <figcaption class="pw-label">{{ example.name }}</figcaption>
      </figure>
    </div>
    <p>{{ cagePicture ? t('cageAdvice', { total: unitSum }) : t('advice') }}</p>
  </section>
</template>
