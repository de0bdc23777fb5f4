<script setup lang="ts">
import { PuzzleError } from '@puzzle-widgets/core'
import { onMounted, ref, watch } from 'vue'
import { useBoardHandle } from '../../../browser/board-handle.js'
import type { FocusScope } from '../../../browser/focus-scope.js'
import { useStyles } from '../../../browser/styles.js'
import { useLanguage } from '../../../i18n/language.js'
import { useFrameText } from '../../../messages/card.js'
import { loadVariants } from './load-variants.js'
import css from './loader.css?inline'

// Takes a board's place while it downloads the code for cages and regions. A playable board has a `scope`.
defineOptions({ inheritAttrs: false })
const props = defineProps<{ scope?: FocusScope }>()
const emit = defineEmits<{ error: [error: PuzzleError] }>()

const language = useLanguage()
const t = useFrameText()
const element = ref<HTMLElement>()
const hasFailed = ref(false)
useStyles(css)

async function load(): Promise<void> {
  hasFailed.value = false
  try {
    await loadVariants(language)
  } catch (thrown) {
    hasFailed.value = true
    emit('error', new PuzzleError('load-failed', String(thrown)))
  }
}

watch(hasFailed, () => props.scope?.keepFocus())

// It holds the focus for the board.
useBoardHandle(
  () => props.scope,
  () => element.value && { element: element.value, waiting: hasFailed.value ? 'error' : 'loading' },
)
onMounted(load)
</script>

<template>
  <div ref="element" class="pw-board-loader" :tabindex="scope && -1" :aria-busy="!hasFailed || undefined">
    <template v-if="hasFailed">
      <div role="alert" data-tone="error">{{ t('loadFailed') }}</div>
      <button type="button" class="pw-link" data-action="retry" @click="load">{{ t('retry') }}</button>
    </template>
  </div>
</template>
