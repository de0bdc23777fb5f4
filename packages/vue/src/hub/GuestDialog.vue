<script setup lang="ts">
import { X } from 'lucide'
import { onBeforeUnmount, onMounted, ref, watch } from 'vue'
import { absorbSecondClick } from '../browser/absorb-second-click.js'
import { useOwnEvents } from '../browser/own-events.js'
import { useStyles } from '../browser/styles.js'
import IconButton from '../controls/IconButton.vue'
import { useLanguage } from '../i18n/language.js'
import { isRightToLeft } from '../i18n/locale.js'
import { useFrameText } from '../messages/card.js'
import css from './dialog.css?inline'
import { showOverPage } from './over-page.js'

// It is not modal, since a modal dialog would cover and disable whatever the host opens later.
const props = defineProps<{ isOpen: boolean; label: string; anchor?: HTMLElement }>()
const emit = defineEmits<{ close: [] }>()

const t = useFrameText()
const { locale } = useLanguage()
const layer = ref<HTMLElement>()
const pressedOutside = ref(false)
let hide: (() => void) | undefined

function follow(): void {
  hide?.()
  hide =
    props.isOpen && layer.value && props.anchor
      ? showOverPage(layer.value, props.anchor, () => emit('close'))
      : undefined
}

const isOutside = ({ target }: Event) =>
  target === layer.value || target === layer.value?.querySelector('dialog')

const changesView = (target: Element) => !layer.value || !!target.closest('[data-action=next-game]')

useOwnEvents(layer)
useStyles(css)
onMounted(follow)
onMounted(() => layer.value && absorbSecondClick(layer.value, changesView, props.anchor))
watch(() => props.isOpen, follow, { flush: 'post' })
onBeforeUnmount(() => hide?.())
</script>

<template>
  <div class="pw-dialog-anchor">
    <div
      ref="layer"
      class="pw pw-dialog-layer"
      :hidden="!isOpen"
      :lang="locale"
      :dir="isRightToLeft(locale) ? 'rtl' : undefined"
      @pointerdown.capture="pressedOutside = isOutside($event)"
      @click="pressedOutside && isOutside($event) && emit('close')"
    >
      <dialog class="pw-content pw-dialog" tabindex="-1" :open="isOpen" :aria-label="label">
        <slot />
        <IconButton
          class="pw-dialog-close"
          action="dismiss"
          :icon="X"
          :label="t('close')"
          @press="emit('close')"
        />
      </dialog>
    </div>
  </div>
</template>
