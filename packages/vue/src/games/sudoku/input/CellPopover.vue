<script setup lang="ts">
import { onDeactivated, ref, watchPostEffect } from 'vue'
import { absorbSecondClick } from '../../../browser/absorb-second-click.js'
import { pageOf } from '../../../browser/tree.js'
import { keepBeside } from './keep-beside.js'

// It stands by the first of `cells`, and leaves the rest in view.
const props = defineProps<{ cells: HTMLElement[] }>()
const emit = defineEmits<{ close: [] }>()

const holder = ref<HTMLElement>()

// The top layer escapes clipping and a host's dialog, while the element stays inside the widget for
// its variables and for the dialog's focus trap.
watchPostEffect((onCleanup) => {
  const [anchor] = props.cells
  const popover = holder.value?.firstElementChild as HTMLElement | undefined
  if (!anchor || !popover?.isConnected) return
  popover.popover = 'manual'
  popover.showPopover?.()
  absorbSecondClick(popover)

  const listening = new AbortController()
  keepBeside(props.cells, popover, listening.signal)
  const closeIfOutside = (event: Event) => {
    const path = event.composedPath()
    if (!path.includes(popover) && !path.includes(anchor)) emit('close')
  }
  for (const type of ['pointerdown', 'focusin']) {
    pageOf(anchor).addEventListener(type, closeIfOutside, { capture: true, signal: listening.signal })
  }
  // Ctrl or Cmd+click must reach the cells under it.
  const giveWay = (event: MouseEvent | KeyboardEvent) =>
    popover.toggleAttribute('data-aside', (event.ctrlKey || event.metaKey) && !popover.matches(':hover'))
  for (const type of ['keydown', 'keyup', 'pointermove'] as const) {
    anchor.ownerDocument.addEventListener(type, giveWay, { capture: true, signal: listening.signal })
  }
  onCleanup(() => listening.abort())
})

onDeactivated(() => emit('close'))
</script>

<template>
  <div ref="holder" class="pw-popover"><slot /></div>
</template>
