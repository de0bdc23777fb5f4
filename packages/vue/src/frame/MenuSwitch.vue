<script setup lang="ts">
import { useMenuStyles } from './menu-styles.js'

defineProps<{ label: string }>()
const on = defineModel<boolean>({ required: true })

useMenuStyles()
</script>

<template>
  <button type="button" role="switch" class="pw-menu-item pw-switch" :aria-checked="on" @click="on = !on">
    {{ label }}
  </button>
</template>
