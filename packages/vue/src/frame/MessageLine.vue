<script setup lang="ts">
import type { PuzzleError } from '@puzzle-widgets/core'
import { LoaderCircle } from 'lucide'
import { AppIcon } from './AppIcon.js'
import { ErrorWords } from './ErrorWords.js'
import { useFrameText } from './text.js'
import type { Message } from './useFrame.js'
import type { Notice } from './useGame.js'

defineProps<{
  message?: Message
  notice?: Notice
  warning?: PuzzleError
  working?: boolean
  cancellable?: boolean
}>()
defineEmits<{ cancel: [] }>()

const t = useFrameText()
</script>

<template>
  <div class="pw-messages">
    <AppIcon v-if="working" class="pw-spinner" :icon="LoaderCircle" />
    <div role="status" :data-tone="working ? undefined : notice ? 'spoken' : message?.tone">
      {{ working ? t('working') : message?.text() }}
    </div>
    <button
      v-if="working && cancellable"
      type="button"
      class="pw-link"
      data-action="cancel"
      @click="$emit('cancel')"
    >
      {{ t('cancel') }}
    </button>
    <template v-if="notice && !working">
      <div role="alert" data-tone="error"><ErrorWords :error="notice.error" /></div>
      <button v-if="notice.retry" type="button" class="pw-link" data-action="retry" @click="notice.retry">
        {{ t('retry') }}
      </button>
      <slot name="remedy" />
    </template>
    <slot v-else-if="!working" />
    <div v-if="warning && !notice" role="alert" class="pw-warning"><ErrorWords :error="warning" /></div>
  </div>
</template>
