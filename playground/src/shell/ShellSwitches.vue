<script setup lang="ts">
import { Moon, Sunny, User } from '@element-plus/icons-vue'
import { ElIcon, ElOption, ElSelect, ElSwitch } from 'element-plus'
import { LANGUAGES } from '../languages.js'
import { useSettings } from '../stores/settings.js'
import { useText } from '../text/index.js'
import { USERS } from '../users.js'

const t = useText()
const settings = useSettings()
</script>

<template>
  <div class="switches">
    <ElSwitch
      v-model="settings.dark"
      :aria-label="t('dark')"
      :active-action-icon="Moon"
      :inactive-action-icon="Sunny"
    />
    <ElSelect v-model="settings.locale" :aria-label="t('language')">
      <template #label="{ label }">
        <bdi :lang="settings.locale">{{ label }}</bdi>
      </template>
      <ElOption v-for="(name, locale) in LANGUAGES" :key="locale" :value="locale" :label="name">
        <bdi :lang="locale">{{ name }}</bdi>
      </ElOption>
    </ElSelect>
    <ElSelect v-model="settings.user" :aria-label="t('user')">
      <template #prefix>
        <ElIcon><User /></ElIcon>
      </template>
      <ElOption v-for="({ name, team }, user) in USERS" :key="user" :value="user" :label="name">
        {{ `${name} · ${team}` }}
      </ElOption>
    </ElSelect>
  </div>
</template>

<style scoped>
.switches {
  display: flex;
  align-items: center;
  gap: 12px;
}

.el-select {
  width: 116px;
}
</style>
