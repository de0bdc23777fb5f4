<script setup lang="ts">
import { range } from '@puzzle-widgets/core/internal'
import { Keyboard } from 'lucide'
import { computed } from 'vue'
import BoardPanel from '../frame/BoardPanel.vue'
import ChoiceGroup from '../frame/ChoiceGroup.vue'
import MenuItem from '../frame/MenuItem.vue'
import { useFrameText } from '../frame/text.js'
import { useFrame } from '../frame/useFrame.js'
import { useSlidingPanelText } from './panel-text.js'
import type { SlidingGame } from './useSlidingGame.js'

const props = defineProps<{ sliding: SlidingGame }>()
defineEmits<{ custom: [] }>()

const SIDES = range(8, 3)

const t = useSlidingPanelText()
const frameText = useFrameText()
const { close, discardFor } = useFrame()
const side = computed(() => {
  const { rows, cols } = props.sliding.board.value ?? {}
  return rows === cols ? rows : undefined
})
</script>

<template>
  <BoardPanel :title="frameText('newGame')" @close="close">
    <ChoiceGroup
      :label="frameText('size')"
      :options="SIDES"
      :chosen="side"
      :name="(size) => `${size}×${size}`"
      @choose="(size) => discardFor(() => sliding.newGame({ size }))"
    />
    <MenuItem action="custom" :icon="Keyboard" :label="t('custom')" @click="$emit('custom')" />
  </BoardPanel>
</template>
