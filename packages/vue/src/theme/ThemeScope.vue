<script setup lang="ts">
import { onActivated, onMounted, ref } from 'vue'
import { ServedStyles } from '../browser/served-styles.js'
import { useStyles } from '../browser/styles.js'
import { Handover } from '../i18n/handover.js'
import { useLanguage } from '../i18n/language.js'
import { isRightToLeft } from '../i18n/locale.js'
import type { Theme } from './appearance.js'
import { isLight } from './colour.js'
import shadowCss from './shadow.css?inline'

// Gives what is inside it our colours, in the host's scheme, and its language.
defineProps<{ theme?: Theme }>()

const language = useLanguage()
const { locale, pending } = language
const probe = ref<HTMLElement>()
const hostIsDark = ref(false)

// Some hosts signal dark mode only by the text colour that we inherit. The probe has a transition on
// that colour, so the browser reports every change and nothing has to poll.
function readHost(): void {
  if (probe.value) hostIsDark.value = isLight(getComputedStyle(probe.value).color)
}

onMounted(async () => {
  readHost()
  if (globalThis.CSS?.supports?.('color', 'color-mix(in srgb, red, red)') !== false) return
  const plain = await import('./plain-colours.js').catch(() => undefined)
  if (probe.value) plain?.adoptPlainColours(probe.value)
})
onActivated(readHost)
useStyles(shadowCss)
</script>

<template>
  <div
    class="pw"
    :lang="locale"
    :dir="isRightToLeft(locale) ? 'rtl' : undefined"
    :data-scheme="theme === 'light' || theme === 'dark' ? theme : hostIsDark ? 'dark' : 'light'"
  >
    <span ref="probe" class="pw-probe" @transitionend.stop="readHost" @animationend.stop="readHost" />
    <div class="pw-content" :class="{ 'pw-untranslated': pending }"><slot /></div>
    <ServedStyles />
    <Handover :locale="locale" :used="language.usedOnServer" />
  </div>
</template>
