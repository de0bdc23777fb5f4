<script setup>
import { naivePreset } from '@puzzle-widgets/vue/presets'
import { NButton, NCard, NText, useThemeVars } from 'naive-ui'
import BothGames from './BothGames.vue'

const vars = useThemeVars()
const segmented = new URLSearchParams(location.search).has('segmented')
</script>

<template>
  <div class="board" :style="[naivePreset(vars, { segmented }), { background: vars.bodyColor }]">
    <BothGames>
      <NCard id="card" :title="segmented ? 'Naive UI' : undefined" :segmented="segmented">
        <p><NText id="text" :depth="1">The library’s own card</NText></p>
        <NButton id="button" type="primary">Naive UI</NButton>
      </NCard>
    </BothGames>
  </div>
</template>
