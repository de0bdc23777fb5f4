<script setup lang="ts">
import type { GameResult, PuzzleError } from '@puzzle-widgets/core'
import { localDate } from '@puzzle-widgets/core/internal'
import { resultsToCsv } from '@puzzle-widgets/core/internal/records'
import { checkBackupLength } from '@puzzle-widgets/core/internal/saves'
import { nextTick, ref, shallowRef, watch } from 'vue'
import { useStyles } from '../../browser/styles.js'
import lanesCss from '../../controls/lanes.css?inline'
import ProgressBar from '../../controls/ProgressBar.vue'
import { useErrorText } from '../../messages/error-text.js'
import { useFrameText } from '../../messages/card.js'
import { useRecordsText } from '../../messages/panels.js'
import type { StorageProps } from '../../storage/options.js'
import type { RecordActions } from '../../storage/useResults.js'
import { toPuzzleError } from '../../workers/useJob.js'

const props = defineProps<{
  storage: StorageProps
  actions: RecordActions
  results: GameResult[]
  game?: string
}>()
const emit = defineEmits<{ error: [error: PuzzleError] }>()

const t = useRecordsText()
const frameText = useFrameText()
const errorText = useErrorText()
const tools = ref<HTMLElement>()
const fileInput = ref<HTMLInputElement>()
const asking = ref(false)
const outcome = shallowRef<() => string>()
const failure = shallowRef<PuzzleError>()
/** How far a restore is, while one runs. */
const percent = ref<number>()

/** Rises when the user or the store changes. What was asked or begun for one must not reach the next. */
let owner = 0
watch([() => props.storage.userId, () => props.storage.store], () => {
  owner++
  asking.value = false
  outcome.value = failure.value = percent.value = undefined
})

async function attempt(work: () => Promise<void>): Promise<void> {
  outcome.value = failure.value = undefined
  try {
    await work()
  } catch (thrown) {
    emit('error', (failure.value = toPuzzleError(thrown)))
  }
  await nextTick()
  tools.value?.scrollIntoView?.({ block: 'nearest' })
}

function download(text: string, extension: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }))
  const name = `puzzle-records-${localDate(Date.now())}.${extension}`
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href))
}

const backUp = () => attempt(async () => download(await props.actions.backup(), 'json', 'application/json'))
const exportCsv = () => download(resultsToCsv(props.results), 'csv', 'text/csv')

const restore = (input: HTMLInputElement) =>
  attempt(async () => {
    const file = input.files?.[0]
    input.value = ''
    if (!file) return
    checkBackupLength(file.size)
    const chosenFor = owner
    const text = await file.text()
    if (chosenFor !== owner) return
    const showProgress = (share?: number) =>
      chosenFor === owner && (percent.value = share && Math.floor(share * 100))
    showProgress(0)
    const { added, skipped } = await props.actions.restore(text, showProgress).finally(showProgress)
    if (chosenFor !== owner) return
    outcome.value = () =>
      `${t('restored', { count: added })} ${skipped ? t('skipped', { count: skipped }) : ''}`
  })

/** The buttons are swapped for others, so the focus is handed to the safe one of the new set. */
async function setAsking(value: boolean): Promise<void> {
  asking.value = value
  await nextTick()
  tools.value?.querySelector<HTMLElement>(`[data-action=${value ? 'cancel' : 'clear'}]`)?.focus()
}

const clear = () =>
  attempt(async () => {
    await Promise.all([props.actions.clear(props.game), setAsking(false)])
    outcome.value = () => t('cleared')
  })

useStyles(lanesCss)
</script>

<template>
  <div ref="tools" class="pw-record-tools">
    <div v-if="asking" role="group" class="pw-actions" :aria-label="t(game ? 'clearGame' : 'clearAll')">
      <p class="pw-note">{{ t(game ? 'clearGame' : 'clearAll') }}</p>
      <button type="button" class="pw-button" data-action="cancel" @click="setAsking(false)">
        {{ frameText('cancel') }}
      </button>
      <button type="button" class="pw-button pw-primary" data-action="confirm" @click="clear">
        {{ t('delete') }}
      </button>
    </div>
    <div v-else class="pw-actions">
      <button type="button" class="pw-link" data-action="backup" @click="backUp">{{ t('backUp') }}</button>
      <button
        type="button"
        class="pw-link"
        data-action="restore"
        :disabled="percent !== undefined"
        @click="fileInput?.click()"
      >
        {{ t('restore') }}
      </button>
      <button type="button" class="pw-link" data-action="csv" @click="exportCsv">{{ t('csv') }}</button>
      <button
        type="button"
        class="pw-link"
        data-action="clear"
        :disabled="percent !== undefined"
        @click="setAsking(true)"
      >
        {{ t('clear') }}
      </button>
    </div>
    <input
      ref="fileInput"
      form=""
      type="file"
      accept=".json,application/json"
      hidden
      @change="restore($event.target as HTMLInputElement)"
    />
    <ProgressBar v-if="percent !== undefined" own :name="t('restore')" :percent="percent" />
    <p class="pw-note" aria-live="polite">{{ outcome?.() }}</p>
    <div v-if="failure" role="alert" data-tone="error">{{ errorText(failure) }}</div>
  </div>
</template>
