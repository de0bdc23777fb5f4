<script setup lang="ts">
import { useFrameText } from '../../../../messages/card.js'
import { useImportErrorText } from './fault-text.js'
import type { Reader } from './useReader.js'

const props = defineProps<{ reader: Reader }>()

const t = useFrameText()
const errorText = useImportErrorText()
const { error, retry } = props.reader
</script>

<template>
  <div v-if="error" role="alert" data-tone="error">
    <span>{{ `${errorText(error)} ` }}</span>
    <button
      v-if="error.code === 'load-failed'"
      type="button"
      class="pw-link"
      data-action="retry"
      @click="retry"
    >
      {{ t('retry') }}
    </button>
  </div>
</template>
