<script setup lang="ts">
import { SlidingPuzzleWidget, SudokuWidget } from '@puzzle-widgets/vue'
import {
  ElButton,
  ElCard,
  ElForm,
  ElFormItem,
  ElInput,
  ElMessage,
  ElOption,
  ElSegmented,
  ElSelect,
  ElSlider,
} from 'element-plus'
import { computed, reactive, ref, type Component } from 'vue'
import { useText } from '../text/index.js'
import { CONTROLS, snippetFor, type PropValue, type WidgetName } from './prop-controls.js'

const WIDGETS: Record<WidgetName, Component> = { SudokuWidget, SlidingPuzzleWidget }
const EVENTS_SHOWN = 5

const t = useText()
const name = ref<WidgetName>('SudokuWidget')
const width = ref(400)
const values = reactive<Record<WidgetName, Record<string, PropValue | undefined>>>({
  SudokuWidget: {},
  SlidingPuzzleWidget: {},
})
const events = ref<string[]>([])

const games = computed(() => [
  { value: 'SudokuWidget', label: t('sudoku') },
  { value: 'SlidingPuzzleWidget', label: t('sliding') },
])
const chosen = computed(() => {
  const entries = Object.entries(values[name.value]).filter(([, value]) => value != null && value !== '')
  return Object.fromEntries(entries) as Record<string, PropValue>
})
const snippet = computed(() => snippetFor(name.value, chosen.value))

const listeners = Object.fromEntries(
  ['start', 'move', 'complete', 'error'].map((type) => [
    type,
    (event: object) => {
      const line = `${type} ${JSON.stringify(event, (key, value) => (key === 'puzzle' ? '…' : value))}`
      events.value = [line, ...events.value].slice(0, EVENTS_SHOWN)
    },
  ]),
)

async function copy(): Promise<void> {
  try {
    await navigator.clipboard.writeText(snippet.value)
    ElMessage.success(t('copied'))
  } catch {
    ElMessage.error(t('notCopied'))
  }
}
</script>

<template>
  <div class="columns">
    <div class="stack">
      <ElCard shadow="never">
        <ElSegmented v-model="name" block :aria-label="t('props')" :options="games" />
        <ElForm label-position="top" size="small" @submit.prevent>
          <ElFormItem v-for="(control, prop) in CONTROLS[name]" :key="name + prop" :label="prop">
            <ElInput
              v-if="typeof control === 'string'"
              clearable
              :placeholder="control"
              :model-value="String(values[name][prop] ?? '')"
              @update:model-value="values[name][prop] = $event"
            />
            <ElSelect v-else v-model="values[name][prop]" clearable :placeholder="t('unset')">
              <ElOption
                v-for="option in control"
                :key="String(option)"
                :value="option"
                :label="String(option)"
              />
            </ElSelect>
          </ElFormItem>
          <ElFormItem :label="t('width')"><ElSlider v-model="width" :min="260" :max="720" /></ElFormItem>
        </ElForm>
      </ElCard>
      <ElCard shadow="never">
        <template #header>
          {{ t('code') }}
          <ElButton size="small" @click="copy">{{ t('copy') }}</ElButton>
        </template>
        <pre data-snippet>{{ snippet }}</pre>
      </ElCard>
    </div>
    <div class="stack">
      <div :style="{ maxWidth: `${width}px` }">
        <component :is="WIDGETS[name]" save-key="props" v-bind="chosen" v-on="listeners" />
      </div>
      <ElCard shadow="never" :header="t('events')">
        <pre>{{ events.join('\n') || t('noEvents') }}</pre>
      </ElCard>
    </div>
  </div>
</template>

<style scoped>
.el-card {
  --el-card-padding: 16px;
}

.el-form {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(130px, 1fr));
  gap: 0 12px;
  margin: 16px 0 -12px;
}

.el-button {
  float: right;
}

pre {
  margin: 0;
  font-size: 12px;
  line-height: 1.6;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
</style>
