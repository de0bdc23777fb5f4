<script setup>
import { ConfigProvider, theme } from 'ant-design-vue'
import 'ant-design-vue/dist/reset.css'
import AntDesignBoard from './AntDesignBoard.vue'

defineProps({ dark: Boolean })
</script>

<template>
  <ConfigProvider
    :theme="{
      algorithm: dark ? theme.darkAlgorithm : theme.defaultAlgorithm,
      token: { colorPrimary: '#722ed1' },
    }"
  >
    <AntDesignBoard />
  </ConfigProvider>
</template>
