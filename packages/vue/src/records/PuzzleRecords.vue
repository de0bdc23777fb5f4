<script setup lang="ts">
import type { PuzzleError } from '@puzzle-widgets/core'
import { oneOf } from '@puzzle-widgets/core/internal'
import type { AppearanceProps } from '../frame/options.js'
import { useErrorText } from '../frame/error-text.js'
import { useOptionError } from '../frame/useOptionError.js'
import { useWidget } from '../frame/useWidget.js'
import WidgetCard from '../frame/WidgetCard.vue'
import { checkStorageProps, type StorageProps } from '../storage/options.js'
import RecordsView from './RecordsView.vue'
import { useRecordsText } from './text.js'

interface Props extends AppearanceProps, StorageProps {
  /** Shows one game only. */
  game?: 'sudoku' | 'sliding'
}

const props = withDefaults(defineProps<Props>(), { store: undefined })
const emit = defineEmits<{
  /** A prop is wrong, or something failed. */
  error: [event: PuzzleError]
}>()

const { options, language, validateTheme } = useWidget(() => props)
const t = useRecordsText(language)
const errorText = useErrorText(language)
const optionError = useOptionError(
  () => {
    validateTheme()
    checkStorageProps(options.value)
    oneOf('game', props.game ?? 'sudoku', ['sudoku', 'sliding'])
  },
  (error) => emit('error', error),
)
</script>

<template>
  <WidgetCard data-puzzle="records" :label="t('name')" :theme="options.theme">
    <div class="pw-header">
      <span class="pw-title">{{ t('name') }}</span>
    </div>
    <div v-if="optionError" role="alert" data-tone="error">{{ errorText(optionError) }}</div>
    <RecordsView v-else :storage="options" :game="game" @error="emit('error', $event)" />
  </WidgetCard>
</template>
