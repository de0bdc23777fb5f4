<script setup lang="ts">
import { ArrowLeft, ArrowRight } from 'lucide'
import IconButton from '../../controls/IconButton.vue'
import { isRightToLeft } from '../../i18n/locale.js'
import { useFramePanelsText } from '../../messages/panels.js'
import { MORE_PLACES } from '../features.js'
import { useGameCard } from '../useGameCard.js'
import BoardPanel from './BoardPanel.vue'
import { MenuGroup } from './MenuGroup.js'

const t = useFramePanelsText()
const { panels, language } = useGameCard()
</script>

<template>
  <BoardPanel class="pw-menu" :title="t('more')" @close="panels.close">
    <template #emblem>
      <IconButton
        action="back"
        :icon="isRightToLeft(language.locale.value) ? ArrowRight : ArrowLeft"
        :label="t('backToMenu')"
        @press="panels.open('menu')"
      />
    </template>
    <div v-for="place in MORE_PLACES" :key="place" class="pw-menu-group"><MenuGroup :place="place" /></div>
  </BoardPanel>
</template>
