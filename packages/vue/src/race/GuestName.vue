<script setup lang="ts">
import { useRace } from './useRace.js'

const { t, guest } = useRace()
</script>

<template>
  <template v-if="guest.canRename.value">
    <span>{{ t('playingAs', { name: guest.name.value }) }}</span>
    <button type="button" class="pw-link" data-action="rename" @click="guest.rename('')">
      {{ t('rename') }}
    </button>
  </template>
</template>
