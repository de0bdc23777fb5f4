<script setup lang="ts">
import { RACE_LIMITS } from '@puzzle-widgets/core/internal/race'
import { UserRound } from 'lucide'
import { ref } from 'vue'
import { AppIcon } from '../controls/AppIcon.js'
import InlineForm from './InlineForm.vue'
import { useRace } from './useRace.js'

const { t, guest } = useRace()
const name = ref('')
</script>

<template>
  <div class="pw-race-screen">
    <span class="pw-emblem"><AppIcon :icon="UserRound" /></span>
    <span class="pw-title">{{ t('askName') }}</span>
    <InlineForm
      v-model="name"
      action="name"
      autocomplete="nickname"
      :maxlength="RACE_LIMITS.nameLength"
      :label="t('yourName')"
      :button="t('go')"
      @submit="guest.rename(name)"
    />
  </div>
</template>
