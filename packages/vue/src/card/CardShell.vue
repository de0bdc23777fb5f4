<script setup lang="ts">
import { computed, nextTick, watch } from 'vue'
import { useBaseStyles } from '../browser/styles.js'
import ThemeScope from '../theme/ThemeScope.vue'
import css from './card.css?inline'
import LockNotice from './LockNotice.vue'
import { useCardBasics } from './setUpCard.js'

// A header, and a body whose size nothing inside it can change.
const props = defineProps<{
  name: string
  /** The pixels that the rows around a board take, when they are stacked. */
  reserved?: number
  /** The body's height if the host gives none, as CSS. By default, a square board and the reserved rows. */
  naturalHeight?: string
}>()
defineSlots<{ default(): unknown; header?(): unknown; controls?(): unknown }>()

useBaseStyles(css)
const { options, focus, layout } = useCardBasics()
const { body, shape, bottomPadding } = layout
layout.addRow(() => props.reserved ?? 0)
const title = computed(() => options.value.heading || props.name)

// A lock hides whatever has the focus, and its lifting gives the board back.
watch(
  () => !!options.value.locked,
  async (isLocked) => {
    const root = focus.root.value
    if (!root?.matches(':focus-within')) return
    await nextTick()
    ;(isLocked ? root : focus).focus({ preventScroll: true })
  },
)
</script>

<template>
  <ThemeScope
    v-bind="focus.bindings"
    role="group"
    class="pw-card"
    tabindex="-1"
    :theme="options.theme"
    :aria-label="title"
    :data-shape="shape"
    :data-locked="options.locked ? '' : undefined"
  >
    <div v-if="options.heading !== false || $slots.header || $slots.controls" class="pw-header">
      <div v-if="options.heading !== false || $slots.header" class="pw-heading">
        <slot name="header"
          ><span>{{ title }}</span></slot
        >
      </div>
      <slot v-if="!options.locked" name="controls" />
    </div>
    <div
      ref="body"
      class="pw-body"
      :style="{
        height: naturalHeight ?? `calc(100cqw + ${reserved}px)`,
        '--_bottom-padding': `${bottomPadding}px`,
      }"
    >
      <slot />
      <LockNotice v-if="options.locked" :reason="options.locked" />
    </div>
  </ThemeScope>
</template>
