<script setup lang="ts">
import { range, type RaceSettings } from '@puzzle-widgets/core/internal'
import ChoiceGroup from '../../../controls/ChoiceGroup.vue'
import { useFrameText } from '../../../messages/card.js'

const settings = defineModel<Extract<RaceSettings, { game: 'sliding' }>>({ required: true })
const t = useFrameText()
</script>

<template>
  <ChoiceGroup
    class="pw-choices-four"
    :label="t('size')"
    :options="range(8, 3)"
    :chosen="settings.size"
    :name="(size) => `${size}×${size}`"
    @choose="settings = { ...settings, size: $event }"
  />
</template>
