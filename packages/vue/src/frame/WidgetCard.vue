<script setup lang="ts">
import { onActivated, onMounted, ref } from 'vue'
import { Handover } from '../locales/handover.js'
import { useLanguage } from '../locales/language.js'
import { isLight } from './colour.js'
import type { Theme } from './options.js'
import { useCard } from './useCard.js'

defineProps<{ label: string; theme?: Theme }>()

const language = useLanguage()
const { locale, pending } = language
const { root, engaged } = useCard()
const probe = ref<HTMLElement>()
const hostIsDark = ref(false)

// Some hosts signal dark mode only by the text colour that we inherit. The probe has a transition on
// that colour, so the browser reports every change and nothing has to poll.
function readHost(): void {
  if (probe.value) hostIsDark.value = isLight(getComputedStyle(probe.value).color)
}

onMounted(readHost)
onActivated(readHost)
</script>

<template>
  <div
    ref="root"
    role="group"
    class="pw"
    tabindex="-1"
    :lang="locale"
    :aria-label="label"
    :data-scheme="theme === 'light' || theme === 'dark' ? theme : hostIsDark ? 'dark' : 'light'"
    @focusin="engaged = true"
    @focusout="engaged = !!root?.contains($event.relatedTarget as Node | null)"
  >
    <span ref="probe" class="pw-probe" @transitionend.stop="readHost" @animationend.stop="readHost" />
    <div class="pw-content" :class="{ 'pw-untranslated': pending }"><slot /></div>
    <Handover :language="language" />
  </div>
</template>
