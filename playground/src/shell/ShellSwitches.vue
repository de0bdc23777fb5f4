<script setup lang="ts">
import { ArrowDown, Moon, Sunny, User } from '@element-plus/icons-vue'
import {
  ElButton,
  ElDropdown,
  ElDropdownItem,
  ElDropdownMenu,
  ElIcon,
  ElOption,
  ElSelect,
  ElSwitch,
} from 'element-plus'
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
    <ElDropdown trigger="click" @command="settings.locale = $event">
      <ElButton :aria-label="`${t('language')}: ${LANGUAGES[settings.locale]}`">
        <bdi :lang="settings.locale">{{ LANGUAGES[settings.locale] }}</bdi>
        <ElIcon class="el-icon--right"><ArrowDown /></ElIcon>
      </ElButton>
      <template #dropdown>
        <ElDropdownMenu>
          <ElDropdownItem v-for="(name, locale) in LANGUAGES" :key="locale" :command="locale">
            <bdi :lang="locale">{{ name }}</bdi>
          </ElDropdownItem>
        </ElDropdownMenu>
      </template>
    </ElDropdown>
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
