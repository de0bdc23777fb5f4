<script setup lang="ts">
import MenuSwitch from '../../../controls/MenuSwitch.vue'
import { useSlidingPanelsText } from '../messages/panels.js'
import type { SlidingInput } from './useBoardInput.js'

const props = defineProps<{ input: SlidingInput }>()

const t = useSlidingPanelsText()
const { preferences } = props.input.play
</script>

<template>
  <MenuSwitch v-if="input.picture.url" v-model="preferences.numbers" :label="t('numbers')" />
  <MenuSwitch v-else v-model="preferences.layers" :label="t('layers')" />
  <MenuSwitch v-model="preferences.markHome" :label="t('markHome')" />
  <MenuSwitch v-model="preferences.hover" :label="t('hover')" />
</template>
