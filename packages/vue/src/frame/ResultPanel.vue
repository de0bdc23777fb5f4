<script setup lang="ts">
import { CircleX, Trophy } from 'lucide'
import { computed, shallowRef, type Component } from 'vue'
import { toPuzzleError } from '../engine/useJob.js'
import { useLanguage } from '../locales/language.js'
import { AppIcon } from './AppIcon.js'
import BoardPanel from './BoardPanel.vue'
import { usePanelText } from './panel-text.js'
import { formatTime, useFrameText } from './text.js'
import { useFrame } from './useFrame.js'

const props = defineProps<{ figures: [label: string, value: string | number][] }>()
defineEmits<{ new: [] }>()

const t = useFrameText()
const panelText = usePanelText()
const { game, verdict, close } = useFrame()
const won = computed(() => game.status.value === 'won')
// The result is already on record, so the panel is whole even if this part fails to load.
const details = shallowRef<Component>()
import('../records/WinDetails.vue').finally(useLanguage().load).then(
  (module) => (details.value = module.default),
  (thrown) => game.report(toPuzzleError(thrown)),
)

const shown = computed(() => [
  [t('time'), formatTime(game.elapsed())],
  ...props.figures,
  ...(game.hints.value ? [[panelText('hints'), game.hints.value]] : []),
])
</script>

<template>
  <BoardPanel
    centered
    class="pw-result"
    :data-won="won || undefined"
    :title="panelText(won ? 'won' : 'lost')"
    @close="close"
  >
    <template #emblem>
      <span class="pw-emblem"><AppIcon :icon="won ? Trophy : CircleX" /></span>
    </template>
    <dl class="pw-figures">
      <div v-for="[label, value] in shown" :key="label">
        <dt>{{ label }}</dt>
        <dd>{{ value }}</dd>
      </div>
    </dl>
    <p v-if="verdict" class="pw-verdict" data-verdict>{{ verdict() }}</p>
    <component :is="details" v-if="won && details" />
    <slot />
    <div class="pw-actions">
      <slot name="actions" />
      <button type="button" class="pw-button pw-primary" data-action="again" @click="$emit('new')">
        {{ t('newGame') }}
      </button>
    </div>
  </BoardPanel>
</template>
