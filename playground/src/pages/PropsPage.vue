<script setup lang="ts">
import {
  PuzzleGame,
  PuzzleHub,
  PuzzleLauncher,
  PuzzleRecords,
  SlidingPuzzleWidget,
  SudokuWidget,
} from '@puzzle-widgets/vue'
import { ElButton, ElCard, ElForm, ElMessage, ElRadio, ElRadioGroup } from 'element-plus'
import { computed, ref, watch, type Component } from 'vue'
import { useText } from '../text/index.js'
import { CONTROLS, propsFrom, type Picks, type WidgetName } from './prop-controls.js'
import PropControl from './PropControl.vue'
import { snippetFor } from './snippet.js'

const WIDGETS: Record<WidgetName, Component> = {
  SudokuWidget,
  SlidingPuzzleWidget,
  PuzzleGame,
  PuzzleHub,
  PuzzleLauncher,
  PuzzleRecords,
}
const STYLES = {
  width: ['220px', '320px', '400px', '560px', '720px'],
  height: ['260px', '320px', '400px', '560px'],
  '--pw-accent': ['#f5222d', '#fa8c16', '#18a058', '#722ed1'],
}
const EVENTS_SHOWN = 5

const t = useText()
const name = ref<WidgetName>('SudokuWidget')
const picks = ref<Picks>({})
const styles = ref<Picks>({})
const resets = ref(0)
const events = ref<string[]>([])

const widgets = computed(() => [
  { value: 'SudokuWidget', label: t('sudoku') },
  { value: 'SlidingPuzzleWidget', label: t('sliding') },
  { value: 'PuzzleGame', label: t('anyGame') },
  { value: 'PuzzleHub', label: t('hub') },
  { value: 'PuzzleLauncher', label: t('launcher') },
  { value: 'PuzzleRecords', label: t('records') },
])
const chosen = computed(() => propsFrom(picks.value))
const style = computed(() =>
  Object.entries(propsFrom(styles.value))
    .map(([property, value]) => `${property}: ${value}`)
    .join('; '),
)
const snippet = computed(() =>
  snippetFor(name.value, { ...chosen.value, ...(style.value && { style: style.value }) }),
)

// A player can pick another level or setting in a widget. So that the preview is what the code gives, it saves
// nothing and is made anew when a prop changes. A change of style keeps the game, as a resized tile would.
const previewKey = computed(() => JSON.stringify([resets.value, chosen.value]))
const store = computed(() => (name.value === 'PuzzleRecords' ? undefined : false))

const listeners = Object.fromEntries(
  ['start', 'move', 'complete', 'end', 'error'].map((type) => [
    type,
    (event: object) => {
      const brief = JSON.stringify(event, (key, value) => (key === 'puzzle' || key === 'log' ? '…' : value))
      events.value = [`${type} ${brief}`, ...events.value].slice(0, EVENTS_SHOWN)
    },
  ]),
)

function reset(): void {
  picks.value = {}
  styles.value = {}
  events.value = []
  resets.value++
}

watch(name, reset)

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
  <div class="page">
    <div class="stack controls">
      <ElCard shadow="never">
        <ElRadioGroup v-model="name" :aria-label="t('widget')">
          <ElRadio v-for="{ value, label } in widgets" :key="value" :value="value">{{ label }}</ElRadio>
        </ElRadioGroup>
        <ElForm label-position="top" size="small" @submit.prevent>
          <PropControl
            v-for="(control, prop) in CONTROLS[name]"
            :key="name + prop"
            v-model="picks[prop]"
            :label="String(prop) === 'features' ? t('featuresOff') : prop"
            :control="control"
          />
          <PropControl
            v-for="(control, property) in STYLES"
            :key="property"
            v-model="styles[property]"
            :label="property"
            :control="control"
          />
        </ElForm>
      </ElCard>
      <ElCard shadow="never" :header="t('events')">
        <pre>{{ events.join('\n') || t('noEvents') }}</pre>
      </ElCard>
    </div>
    <div class="stack result" :style="{ '--chosen-width': styles.width?.toString() }">
      <div class="preview">
        <component
          :is="WIDGETS[name]"
          :key="previewKey"
          :store="store"
          :style="style"
          v-bind="chosen"
          v-on="listeners"
        />
      </div>
      <ElCard shadow="never">
        <template #header>
          {{ t('code') }}
          <ElButton size="small" @click="copy">{{ t('copy') }}</ElButton>
          <ElButton size="small" @click="reset">{{ t('reset') }}</ElButton>
        </template>
        <pre data-snippet>{{ snippet }}</pre>
      </ElCard>
    </div>
  </div>
</template>

<style scoped>
.page {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: 16px;
}

.controls {
  flex: 1 1 300px;
}

/* With no width in its code, a widget fills this column. A wider one widens it, as far as the window allows. */
.result {
  width: min(100%, max(400px, var(--chosen-width, 0px)));
}

.el-radio {
  margin-right: 20px;
}

.el-radio.is-checked :deep(.el-radio__label) {
  color: var(--accent-text);
}

.el-card {
  --el-card-padding: 16px;
}

.el-form-item {
  margin-bottom: 12px;
}

.el-form :deep(.el-form-item__label) {
  margin-bottom: 2px;
}

.el-form :deep(.is-transparent),
.el-form :deep(::placeholder) {
  font-style: italic;
}

.el-form {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(130px, 1fr));
  gap: 0 12px;
  margin: 8px 0 -12px;
}

.el-button {
  float: right;
  margin-left: 8px;
}

/* The code has no preset, so the preview leaves out the playground's. */
.preview {
  --pw-surface: initial;
  --pw-text: initial;
  --pw-muted: initial;
  --pw-on-accent: initial;
  --pw-line: initial;
  --pw-box-line: initial;
  --pw-border: initial;
  --pw-radius: initial;
  --pw-padding: initial;
  --pw-title-size: initial;
  --pw-title-weight: initial;
  --pw-max-width: initial;
  overflow-x: auto;
}

pre {
  margin: 0;
  font-size: 12px;
  line-height: 1.6;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
</style>
