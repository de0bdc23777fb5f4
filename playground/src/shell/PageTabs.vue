<script setup lang="ts">
import { ElTag } from 'element-plus'
import { computed, reactive, watchEffect } from 'vue'
import { RouterLink, useRoute, useRouter } from 'vue-router'
import { PAGES } from '../router.js'
import { useText } from '../text/index.js'

const t = useText()
const route = useRoute()
const router = useRouter()
const visited = reactive(new Set(['/']))
const tabs = computed(() => PAGES.filter(({ path }) => visited.has(path)))

async function close(path: string): Promise<void> {
  if (path === route.path) await router.push('/')
  visited.delete(path)
}

watchEffect(() => visited.add(route.path))
</script>

<template>
  <div class="tabs">
    <ElTag
      v-for="{ path, name } in tabs"
      :key="path"
      size="large"
      disable-transitions
      :type="path === route.path ? 'primary' : 'info'"
      :closable="path !== '/'"
      @close="close(path)"
    >
      <RouterLink :to="path">{{ t(name) }}</RouterLink>
    </ElTag>
  </div>
</template>

<style scoped>
.tabs {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}

a {
  padding: 8px 0;
  color: var(--el-text-color-primary);
  text-decoration: none;
}
</style>
