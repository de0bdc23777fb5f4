<script setup lang="ts">
import { computed } from 'vue'
import MenuSwitch from '../../../../controls/MenuSwitch.vue'
import { useSudokuCard } from '../../card/useSudokuCard.js'
import { useSudokuPanelsText } from '../../messages/panels.js'

const t = useSudokuPanelsText()
const { game, options, features } = useSudokuCard()
const { preferences, limit, applyTerms } = game

const limitIsPending = computed(() => !!game.setup.value && limit.value !== game.setup.value.maxMistakes)
/** Marking wrong entries is a way of checking. */
const offersMarking = computed(() => !options.value.check && !limit.value && features.isOn('check'))
</script>

<template>
  <MenuSwitch
    v-if="options.maxMistakes === undefined"
    v-model="preferences.limited"
    :label="t('limit')"
    @update:model-value="applyTerms"
  />
  <p v-if="limitIsPending" class="pw-note">{{ t('nextGame') }}</p>
  <MenuSwitch
    v-if="offersMarking"
    v-model="preferences.markWrong"
    :label="t('markWrong')"
    @update:model-value="applyTerms"
  />
</template>
