<script setup lang="ts">
import { availableDifficulties, type Difficulty, type PuzzleError } from '@puzzle-widgets/core'
import { computed, ref, shallowRef, watch } from 'vue'
import { useStyles } from '../../../../browser/styles.js'
import BoardPanel from '../../../../card/panels/BoardPanel.vue'
import MenuSwitch from '../../../../controls/MenuSwitch.vue'
import { firstChoice, offeredChoices } from '../../../../game/settings.js'
import { useErrorText } from '../../../../messages/error-text.js'
import { useFrameText } from '../../../../messages/card.js'
import { useJob } from '../../../../workers/useJob.js'
import { useSudokuCard } from '../../card/useSudokuCard.js'
import { useExchangeMenuText, useSudokuText } from '../../messages/board.js'
import { useExchangeText } from '../../messages/features.js'
import css from './print-panel.css?inline'
import PrintSheets from './PrintSheets.vue'
import { MAX_BOOKLET, useBooklet, type Printable } from './useBooklet.js'

const PER_PAGE = [1, 2, 4, 6]

const t = useExchangeText()
const menuText = useExchangeMenuText()
const sudokuText = useSudokuText()
const frameText = useFrameText()
const errorText = useErrorText()
const { close, focus, game, options } = useSudokuCard()
const { done, make } = useBooklet()
const { busy, run, cancel } = useJob()
const { setup } = game

const { size = 9, variant = 'classic' } = setup.value?.puzzle ?? {}
const shape = { size, variant, symmetry: game.preferences.symmetric }
const levels = availableDifficulties(shape).filter((level) =>
  offeredChoices(game.definition, options.value.choices).difficulty?.includes(level),
)
const difficulty = ref<Difficulty>(firstChoice(levels, setup.value?.difficulty ?? 'easy'))
const count = ref(12)
const perPage = ref(size > 9 ? 2 : 4)
const withSolutions = ref(true)
const error = shallowRef<PuzzleError>()
const sheets = shallowRef<{ items: Printable[]; perPage: number; withSolutions?: boolean }>()
/** Counts the requests, so that each one prints even in a browser that never says when it has finished. */
const turn = ref(0)

const isCountValid = computed(
  () => Number.isInteger(count.value) && count.value >= 1 && count.value <= MAX_BOOKLET,
)

function print(next: typeof sheets.value): void {
  sheets.value = next
  turn.value++
}

function printCurrent(): void {
  if (!setup.value) return
  const { puzzle, difficulty: level } = setup.value
  print({ items: [{ puzzle, difficulty: level }], perPage: 1 })
}

function printBooklet(): void {
  error.value = undefined
  void run(
    (signal) => make(count.value, { ...shape, difficulty: difficulty.value }, signal),
    (items) => print({ items, perPage: perPage.value, withSolutions: withSolutions.value }),
    (thrown) => (error.value = thrown),
  )
}

watch(busy, () => focus.keepFocus())

useStyles(css)
</script>

<template>
  <BoardPanel data-panel="print" :title="menuText('print')" @close="close">
    <div v-if="busy" class="pw-fill pw-making">
      <span>{{ t('making') }}</span>
      <progress :value="done" :max="count" :aria-label="t('making')" />
      <span class="pw-note">{{ t('made', { done, count }) }}</span>
      <button type="button" class="pw-button" data-action="cancel" @click="cancel">
        {{ frameText('cancel') }}
      </button>
    </div>
    <template v-else>
      <button type="button" class="pw-button pw-primary" data-action="print-current" @click="printCurrent">
        {{ t('printCurrent') }}
      </button>
    </template>
    <template v-if="!busy && levels.length > 0">
      <div class="pw-settings">{{ t('booklet') }}</div>
      <div class="pw-fields">
        <label class="pw-field">
          <span class="pw-label">{{ sudokuText('level') }}</span>
          <select v-model="difficulty" form="">
            <option v-for="level in levels" :key="level" :value="level">{{ sudokuText(level) }}</option>
          </select>
        </label>
        <label class="pw-field">
          <span class="pw-label">{{ t('count') }}</span>
          <input
            v-model="count"
            form=""
            type="number"
            min="1"
            :max="MAX_BOOKLET"
            :aria-invalid="!isCountValid || undefined"
          />
        </label>
        <label class="pw-field">
          <span class="pw-label">{{ t('perPage') }}</span>
          <select v-model="perPage" form="">
            <option v-for="option in PER_PAGE" :key="option" :value="option">{{ option }}</option>
          </select>
        </label>
      </div>
      <MenuSwitch v-model="withSolutions" :label="t('withSolutions')" />
      <button
        type="button"
        class="pw-button"
        data-action="print-booklet"
        :disabled="!isCountValid"
        @click="printBooklet"
      >
        {{ t('printBooklet') }}
      </button>
      <div v-if="error || !isCountValid" role="alert" data-tone="error">
        {{ error && isCountValid ? errorText(error) : t('countRange', { limit: MAX_BOOKLET }) }}
      </div>
    </template>
    <PrintSheets v-if="sheets" :key="turn" v-bind="sheets" @printed="sheets = undefined" />
  </BoardPanel>
</template>
