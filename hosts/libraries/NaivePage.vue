<script setup>
import { darkTheme, NConfigProvider } from 'naive-ui'
import NaiveBoard from './NaiveBoard.vue'

defineProps({ dark: Boolean })
</script>

<template>
  <NConfigProvider :theme="dark ? darkTheme : null"><NaiveBoard /></NConfigProvider>
</template>
