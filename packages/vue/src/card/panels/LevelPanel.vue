<script setup lang="ts">
import type { Difficulty } from '@puzzle-widgets/core'
import { parseSettings, type BoardSize } from '@puzzle-widgets/core/internal'
import { computed } from 'vue'
import ChoiceGroup from '../../controls/ChoiceGroup.vue'
import { offeredChoices, settingsOn } from '../../game/settings.js'
import { useFrameText } from '../../messages/card.js'
import { FeaturePlace } from '../FeaturePlace.js'
import { sizeName, variantName } from '../level-name.js'
import { useGameCard } from '../useGameCard.js'
import { usePicker } from '../usePicker.js'
import BoardPanel from './BoardPanel.vue'
import { useGameText } from './game-text.js'
import StartChoices from './StartChoices.vue'

const card = useGameCard()
const { game, view, options, language, close, discardFor } = card
const { definition, setup } = game
const t = useGameText(card)
const frameText = useFrameText()

const current = computed(() => setup.value && settingsOn(definition, setup.value))
const choices = computed(() => offeredChoices(definition, options.value.choices))
const { last, shape, sizes, variants, starts, pickSize, pickVariant } = usePicker(
  definition,
  () => choices.value,
  current.value ?? parseSettings(definition),
)

const startsBySize = last === 'size'
const settingsWith = (value: Difficulty | BoardSize) => ({ ...shape.value, [last]: value })

function start(value: Difficulty | BoardSize): void {
  const settings = settingsWith(value)
  discardFor(() => game.newGame(settings))
}
</script>

<template>
  <BoardPanel :title="frameText('newGame')" @close="close">
    <ChoiceGroup
      v-if="sizes.length > 1"
      segmented
      :label="frameText('size')"
      :options="sizes"
      :chosen="shape.size"
      :name="sizeName"
      @choose="pickSize"
    />
    <ChoiceGroup
      v-if="variants.length > 1"
      segmented
      :label="t('variant')"
      :options="variants"
      :chosen="shape.variant"
      :name="(variant) => variantName(game.info, variant, language)"
      @choose="pickVariant"
    />
    <FeaturePlace name="levelNote" :settings="shape" />
    <StartChoices
      :label="startsBySize ? frameText('size') : t('level')"
      :prompt="t(startsBySize ? 'pickSize' : 'pickLevel')"
      :options="starts"
      :current="current?.[last]"
      :name="(value) => (typeof value === 'string' ? t(value) : sizeName(value))"
      :minutes="(value) => view.usualMinutes?.(settingsWith(value))"
      @start="start"
    />
    <FeaturePlace name="levelPanel" />
  </BoardPanel>
</template>
