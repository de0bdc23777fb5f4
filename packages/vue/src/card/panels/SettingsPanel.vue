<script setup lang="ts">
import MenuSwitch from '../../controls/MenuSwitch.vue'
import { useFramePanelsText } from '../../messages/panels.js'
import { FeaturePlace } from '../FeaturePlace.js'
import { LazyComponent } from '../LazyComponent.js'
import { useGameCard } from '../useGameCard.js'
import BoardPanel from './BoardPanel.vue'

const t = useFramePanelsText()
const { game, view, input, features, close } = useGameCard()
const { preferences } = game
</script>

<template>
  <BoardPanel :title="t('settings')" @close="close">
    <LazyComponent v-if="view.Switches" :part="view.Switches" :input="input" />
    <MenuSwitch v-if="features.isOn('clock')" v-model="preferences.hideClock" :label="t('hideClock')" />
    <FeaturePlace name="settings" />
  </BoardPanel>
</template>
