<script setup lang="ts">
import type { GameResult } from '@puzzle-widgets/core'
import { Lightbulb } from 'lucide'
import { computed } from 'vue'
import { AppIcon } from '../../controls/AppIcon.js'
import { useLanguage } from '../../i18n/language.js'
import { formatRecord } from '../../i18n/record-time.js'
import { useRecordsText } from '../../messages/panels.js'

defineProps<{ title: string; results: GameResult[]; ranked?: boolean; isSpeedGame?: boolean }>()

const t = useRecordsText()
const { locale } = useLanguage()
const dates = computed(
  () => new Intl.DateTimeFormat(locale.value, { month: 'short', day: 'numeric', numberingSystem: 'latn' }),
)
</script>

<template>
  <div v-if="results.length > 0" class="pw-stack">
    <span class="pw-label" aria-hidden="true">{{ title }}</span>
    <ol class="pw-results" :aria-label="title">
      <li v-for="({ id, name, at, outcome, elapsed, moves, assisted }, index) in results" :key="id">
        <span class="pw-label">{{ ranked ? index + 1 : dates.format(at) }}</span>
        <bdi>{{ name || t('noName') }}</bdi>
        <span v-if="assisted" role="img" :title="t('assisted')" :aria-label="t('assisted')"
          ><AppIcon :icon="Lightbulb"
        /></span>
        <span v-if="outcome === 'lost' || outcome === 'revealed'" class="pw-label">{{ t(outcome) }}</span>
        <template v-else>
          <span class="pw-label pw-when-wide">{{ t('moves', { count: moves }) }}</span>
          <span>{{ formatRecord(elapsed, isSpeedGame) }}</span>
        </template>
      </li>
    </ol>
  </div>
</template>
