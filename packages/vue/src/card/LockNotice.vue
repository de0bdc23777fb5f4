<script setup lang="ts">
import { Lock } from 'lucide'
import { AppIcon } from '../controls/AppIcon.js'
import { useFrameText } from '../messages/card.js'

defineProps<{ reason: true | string }>()

const t = useFrameText()
</script>

<template>
  <div role="status" class="pw-lock">
    <AppIcon :icon="Lock" />
    <span dir="auto">{{ typeof reason === 'string' ? reason : t('locked') }}</span>
  </div>
</template>
