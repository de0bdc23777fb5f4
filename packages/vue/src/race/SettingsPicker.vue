<script setup lang="ts">
import type { Difficulty } from '@puzzle-widgets/core'
import type { BoardSize, Choices } from '@puzzle-widgets/core/internal'
import type { RaceSettings } from '@puzzle-widgets/core/internal/race'
import { computed } from 'vue'
import { sizeName, variantName } from '../card/level-name.js'
import { useCardBasics } from '../card/setUpCard.js'
import { usePicker } from '../card/usePicker.js'
import ChoiceGroup from '../controls/ChoiceGroup.vue'
import { gameTextOf } from '../i18n/translate.js'
import { cardMessages, useFrameText } from '../messages/card.js'
import type { RaceGame } from './load-game.js'
import { useRace } from './useRace.js'

// Picks a new room's settings. It reads the size and the rules once, so new ones from outside need a new `key`.
const props = defineProps<{ game: RaceGame; settings: RaceSettings; choices: Choices }>()
const emit = defineEmits<{ pick: [settings: RaceSettings] }>()

const ROOM_FOR_BUTTONS_PX = 360

const { language } = useRace()
const { info, view } = props.game
const t = gameTextOf(info.name, cardMessages)()
const frameText = useFrameText()
const { height } = useCardBasics().layout
const isLow = computed(() => height.value < ROOM_FOR_BUTTONS_PX)
const { last, shape, sizes, variants, starts, pickSize, pickVariant } = usePicker(
  view.game,
  () => props.choices,
  props.settings,
)

/** A level that the picked size and rules lack gives way to their hardest. */
function pick(wanted: Difficulty | BoardSize | undefined = props.settings[last]): void {
  const value = starts.value.find((start) => start === wanted) ?? starts.value[starts.value.length - 1]
  emit('pick', { game: info.name, ...shape.value, [last]: value })
}
</script>

<template>
  <div :class="isLow ? 'pw-race-selects' : 'pw-race-choices'">
    <ChoiceGroup
      v-if="sizes.length > 1"
      segmented
      :as-select="isLow"
      :label="frameText('size')"
      :options="sizes"
      :chosen="shape.size"
      :name="sizeName"
      @choose="(pickSize($event), pick())"
    />
    <ChoiceGroup
      v-if="variants.length > 1"
      segmented
      :as-select="isLow"
      :label="t('variant')"
      :options="variants"
      :chosen="shape.variant"
      :name="(variant) => variantName(info, variant, language)"
      @choose="(pickVariant($event), pick())"
    />
    <ChoiceGroup
      v-if="starts.length > 0"
      :class="{ 'pw-choices-four': last === 'size' }"
      :as-select="isLow"
      :label="last === 'size' ? frameText('size') : t('level')"
      :options="starts"
      :chosen="settings[last]"
      :name="(value) => (typeof value === 'string' ? t(value) : sizeName(value))"
      @choose="pick"
    />
  </div>
</template>
