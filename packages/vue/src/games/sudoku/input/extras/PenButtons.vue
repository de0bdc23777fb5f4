<script setup lang="ts">
import { Palette, SquareDot } from 'lucide'
import IconButton from '../../../../controls/IconButton.vue'
import { useSudokuPanelsText } from '../../messages/panels.js'
import type { ExtrasContext } from './context.js'
import { PENS } from './pen-table.js'
import { pensOnOffer, togglePen } from './pens.js'

defineProps<{ context: ExtrasContext }>()

const ICONS = { center: SquareDot, color: Palette }

const t = useSudokuPanelsText()
</script>

<template>
  <IconButton
    v-for="pen in pensOnOffer(context)"
    :key="pen"
    :action="PENS[pen].action"
    :icon="ICONS[pen]"
    :label="t(PENS[pen].label)"
    :off="context.input.isOff()"
    :aria-pressed="context.input.pen.value === pen"
    :aria-keyshortcuts="PENS[pen].key"
    @press="togglePen(context, pen)"
  />
</template>
