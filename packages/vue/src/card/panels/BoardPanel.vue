<script setup lang="ts">
import { X } from 'lucide'
import { onBeforeUnmount, onMounted, ref } from 'vue'
import { absorbSecondClick } from '../../browser/absorb-second-click.js'
import { leaveToIme } from '../../browser/composing.js'
import { useFocusScope } from '../../browser/focus-scope.js'
import { useStyles } from '../../browser/styles.js'
import IconButton from '../../controls/IconButton.vue'
import { useFrameText } from '../../messages/card.js'
import css from './panels.css?inline'

// The `foot` slot stays in sight while the body scrolls. Such a body may hold no control, so it is a tab stop.
const props = defineProps<{
  title: string
  centered?: boolean
  /** Only hides the board: it has no close button, and leaves the focus on the button that raised it. */
  cover?: boolean
}>()
defineEmits<{ close: [] }>()

const t = useFrameText()
const focus = useFocusScope()
const element = ref<HTMLElement>()

useStyles(css)
onMounted(() => {
  focus.panelOpened(element.value, props.cover)
  if (element.value) absorbSecondClick(element.value)
})
onBeforeUnmount(() => focus.panelClosing(element.value))
</script>

<template>
  <div
    ref="element"
    role="dialog"
    class="pw-panel"
    :class="{ 'pw-panel-centered': centered }"
    tabindex="-1"
    :aria-label="title"
    @keydown.capture="leaveToIme"
    @keydown.esc.stop.prevent="$emit('close')"
  >
    <div v-if="!cover" class="pw-panel-head">
      <template v-if="!centered">
        <slot name="emblem" />
        <span class="pw-title">{{ title }}</span>
      </template>
      <IconButton action="close" :icon="X" :label="t('close')" @press="$emit('close')" />
    </div>
    <div class="pw-panel-body" :tabindex="$slots.foot ? 0 : undefined">
      <template v-if="centered">
        <slot name="emblem" />
        <span class="pw-title">{{ title }}</span>
      </template>
      <slot />
    </div>
    <div v-if="$slots.foot" class="pw-panel-foot"><slot name="foot" /></div>
  </div>
</template>
