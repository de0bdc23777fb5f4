<script setup lang="ts">
import { ElConfigProvider, ElIcon, ElMenu, ElMenuItem } from 'element-plus'
import en from 'element-plus/es/locale/lang/en'
import zh from 'element-plus/es/locale/lang/zh-cn'
import { watchEffect } from 'vue'
import { RouterView, useRoute } from 'vue-router'
import { PAGES, router } from '../router.js'
import { useSettings } from '../stores/settings.js'
import { useText } from '../text/index.js'
import LayoutNote from './LayoutNote.vue'
import PageTabs from './PageTabs.vue'
import ShellSwitches from './ShellSwitches.vue'

const t = useText()
const route = useRoute()
const settings = useSettings()

watchEffect(() => settings.applyToPage())
</script>

<template>
  <ElConfigProvider :locale="settings.pageLocale === 'en' ? en : zh">
    <div class="shell">
      <nav :aria-label="t('navigation')">
        <h1><img src="/favicon.svg" alt="" width="24" height="24" /><span>Puzzle Widgets</span></h1>
        <ElMenu router :default-active="route.path">
          <!-- Element Plus gives a vertical menu no keys of its own. -->
          <ElMenuItem
            v-for="page in PAGES"
            :key="page.path"
            tabindex="0"
            :index="page.path"
            :aria-label="t(page.name)"
            :aria-current="page.path === route.path ? 'page' : undefined"
            @keydown.enter.space.prevent="router.push(page.path)"
          >
            <ElIcon><component :is="page.icon" /></ElIcon>
            <span>{{ t(page.name) }}</span>
          </ElMenuItem>
        </ElMenu>
      </nav>
      <header>
        <PageTabs />
        <LayoutNote v-if="route.name === 'home'" />
        <ShellSwitches />
      </header>
      <main>
        <RouterView v-slot="{ Component }">
          <KeepAlive><component :is="Component" /></KeepAlive>
        </RouterView>
      </main>
    </div>
  </ElConfigProvider>
</template>

<style scoped>
.shell {
  display: grid;
  grid-template: 'nav header' auto 'nav main' 1fr / 200px minmax(0, 1fr);
  min-height: 100vh;
}

nav {
  grid-area: nav;
  border-right: 1px solid var(--el-border-color-light);
  background: var(--el-bg-color);
}

h1 {
  display: flex;
  align-items: center;
  gap: 8px;
  height: 52px;
  margin: 0 0 0 20px;
  font-size: 15px;
}

.el-menu {
  --el-menu-item-height: 46px;
  --el-menu-active-color: var(--accent-text);
  border: 0;
}

.el-menu-item.is-active {
  background: var(--el-color-primary-light-9);
}

.el-menu-item:focus-visible {
  outline: 2px solid var(--accent-text);
  outline-offset: -2px;
}

header {
  display: flex;
  flex-wrap: wrap;
  grid-area: header;
  align-items: center;
  justify-content: space-between;
  gap: 8px 16px;
  padding: 10px 16px;
  border-bottom: 1px solid var(--el-border-color-light);
  background: var(--el-bg-color);
}

main {
  grid-area: main;
  padding: 16px;
}

@media (width < 720px) {
  .shell {
    grid-template: 'nav' auto 'header' auto 'main' 1fr / minmax(0, 1fr);
  }

  .el-menu {
    display: flex;
  }

  .el-menu-item {
    --el-menu-base-level-padding: 0px;
    flex: 1;
    justify-content: center;
    padding: 0;
  }

  h1,
  .el-menu-item span {
    display: none;
  }
}
</style>
