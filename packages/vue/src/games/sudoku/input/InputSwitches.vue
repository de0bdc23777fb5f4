<script setup lang="ts">
import { computed } from 'vue'
import MenuSwitch from '../../../controls/MenuSwitch.vue'
import { useSudokuPanelsText } from '../messages/panels.js'
import { INPUT_SETTINGS, type InputSettings } from './settings.js'

// The switches that the widget, the parts and races all have.
const props = defineProps<{ settings: InputSettings; choosesOrder: boolean; withoutNotes?: boolean }>()
defineEmits<{ change: [changed: Partial<InputSettings>] }>()

const t = useSudokuPanelsText()
const names = computed(() => {
  const { choosesOrder, withoutNotes } = props
  const hidden: Partial<InputSettings> = {
    digitFirst: !choosesOrder,
    centerNotes: withoutNotes,
    autoNotes: withoutNotes,
  }
  return (Object.keys(INPUT_SETTINGS) as (keyof InputSettings)[]).filter((name) => !hidden[name])
})
</script>

<template>
  <MenuSwitch
    v-for="name in names"
    :key="name"
    :model-value="settings[name]"
    :label="t(name)"
    @update:model-value="$emit('change', { [name]: $event })"
  />
</template>
