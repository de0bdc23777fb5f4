<script setup lang="ts">
import MenuSwitch from '../../../../controls/MenuSwitch.vue'
import { useSudokuCard } from '../../card/useSudokuCard.js'
import { useSudokuPanelsText } from '../../messages/panels.js'

const t = useSudokuPanelsText()
const { preferences } = useSudokuCard().game
</script>

<template>
  <MenuSwitch v-model="preferences.symmetric" :label="t('symmetric')" />
</template>
