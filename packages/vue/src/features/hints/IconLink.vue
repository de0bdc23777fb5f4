<script setup lang="ts">
import type { IconNode } from 'lucide'
import { useStyles } from '../../browser/styles.js'
import { AppIcon } from '../../controls/AppIcon.js'
import css from './icon-link.css?inline'

// For the message line, where a long sentence needs the room.
defineProps<{ label: string; action: string; icon: IconNode }>()
useStyles(css)
</script>

<template>
  <button type="button" class="pw-link pw-icon-link" :data-action="action" :aria-label="label" :title="label">
    <AppIcon :icon="icon" />
  </button>
</template>
