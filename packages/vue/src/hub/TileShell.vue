<script setup lang="ts">
import { useStyles } from '../browser/styles.js'
import dayCss from '../features/daily/day.css?inline'
import ThemeScope from '../theme/ThemeScope.vue'
import previewCss from './preview.css?inline'
import css from './tile.css?inline'
import { useTile } from './useTile.js'

// The card around the hub or a launcher. Its body asks for a height, and gives way to the host's.
defineProps<{ label?: string }>()
defineSlots<{ default(): unknown; dialog(): unknown }>()

const { options, bindRoot } = useTile()

useStyles(css, dayCss, previewCss)
</script>

<template>
  <ThemeScope
    :ref="bindRoot"
    role="group"
    class="pw-card"
    tabindex="-1"
    :theme="options.theme"
    :aria-label="label"
    :data-locked="options.locked ? '' : undefined"
  >
    <div class="pw-tile-body"><slot /></div>
    <slot name="dialog" />
  </ThemeScope>
</template>
