<script setup lang="ts">
import { range } from '@puzzle-widgets/core/internal'
import { computed, onMounted, onUnmounted } from 'vue'
import { pageOf } from '../../../../browser/tree.js'
import { useLanguage } from '../../../../i18n/language.js'
import { isRightToLeft } from '../../../../i18n/locale.js'
import SudokuGrid from '../../board/SudokuGrid.vue'
import { cellViews } from '../../board/view.js'
import { useSudokuText } from '../../messages/board.js'
import { useExchangeText } from '../../messages/features.js'
import css from './sheets.css?inline'
import type { Printable } from './useBooklet.js'

// Mounting this prints it, in place of the host's page.
const props = defineProps<{ items: Printable[]; perPage: number; withSolutions?: boolean }>()
const emit = defineEmits<{ printed: [] }>()

const t = useExchangeText()
const sudokuText = useSudokuText()
const title = () => sudokuText('name')
const { locale } = useLanguage()

function paginate(perPage: number, solved: boolean) {
  return range(Math.ceil(props.items.length / perPage)).map((page) => {
    const first = page * perPage
    return { first, perPage, solved, items: props.items.slice(first, first + perPage) }
  })
}

const pages = computed(() => [
  ...paginate(props.perPage, false),
  ...(props.withSolutions ? paginate(props.items[0].puzzle.size > 9 ? 6 : 12, true) : []),
])

const describe = ({ puzzle, difficulty }: Printable) =>
  [difficulty, puzzle.variant !== 'classic' && puzzle.variant]
    .flatMap((name) => (name ? sudokuText(name) : []))
    .join(' · ')

const host = pageOf()
const view = host.defaultView ?? window
// A constructed sheet passes a strict content security policy, and reaches the page from a shadow root.
const sheet = new view.CSSStyleSheet()
const printed = () => emit('printed')

onMounted(() => {
  sheet.replaceSync(css)
  host.adoptedStyleSheets = [...host.adoptedStyleSheets, sheet]
  view.addEventListener('afterprint', printed)
  view.print()
})

onUnmounted(() => {
  host.adoptedStyleSheets = host.adoptedStyleSheets.filter((other) => other !== sheet)
  view.removeEventListener('afterprint', printed)
})
</script>

<template>
  <Teleport :to="host.body">
    <div class="pw pw-sheets" :lang="locale" :dir="isRightToLeft(locale) ? 'rtl' : undefined">
      <div v-for="(page, number) in pages" :key="number" class="pw-sheet" :data-per-page="page.perPage">
        <div v-if="page.solved" class="pw-sheet-title">{{ t('solutions') }}</div>
        <div v-for="(item, index) in page.items" :key="index" class="pw-sheet-item">
          <div class="pw-sheet-caption">
            <b>{{ title() }} {{ items.length > 1 ? page.first + index + 1 : '' }}</b>
            <span v-if="!page.solved">{{ describe(item) }}</span>
          </div>
          <SudokuGrid
            :puzzle="item.puzzle"
            :cells="page.solved ? cellViews(item.puzzle, item.solution) : undefined"
            :image-label="title()"
          />
        </div>
      </div>
    </div>
  </Teleport>
</template>
