<script setup lang="ts">
import { autoUpdate, computePosition, flip, offset, shift } from '@floating-ui/dom'
import { onDeactivated, ref, watchPostEffect } from 'vue'

const props = defineProps<{ anchor?: HTMLElement }>()
const emit = defineEmits<{ close: [] }>()

const EDGE = { padding: 4 }
const holder = ref<HTMLElement>()

async function place(anchor: HTMLElement, popover: HTMLElement): Promise<void> {
  // Shifting runs along the chosen side only, so it can never push the keypad over its cell.
  const { x, y } = await computePosition(anchor, popover, {
    strategy: 'fixed',
    placement: 'bottom',
    middleware: [
      offset(6),
      flip({ ...EDGE, crossAxis: false, fallbackPlacements: ['top', 'right', 'left'] }),
      shift(EDGE),
    ],
  })
  Object.assign(popover.style, { left: `${x}px`, top: `${y}px` })
}

// The top layer escapes clipping and a host's dialog, while the element stays inside the widget for
// its variables and for the dialog's focus trap.
watchPostEffect((onCleanup) => {
  const { anchor } = props
  const popover = holder.value?.firstElementChild as HTMLElement | undefined
  if (!anchor || !popover?.isConnected) return
  popover.popover = 'manual'
  popover.showPopover?.()

  const stopPlacing = autoUpdate(anchor, popover, () => place(anchor, popover))
  const listening = new AbortController()
  const closeIfOutside = (event: Event) => {
    const path = event.composedPath()
    if (!path.includes(popover) && !path.includes(anchor)) emit('close')
  }
  for (const type of ['pointerdown', 'focusin']) {
    document.addEventListener(type, closeIfOutside, { capture: true, signal: listening.signal })
  }
  onCleanup(() => {
    stopPlacing()
    listening.abort()
  })
})

onDeactivated(() => emit('close'))
</script>

<template>
  <div ref="holder" class="pw-popover"><slot /></div>
</template>
