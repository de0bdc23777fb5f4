<script setup lang="ts">
import { ref } from 'vue'
import { useStyles } from '../../browser/styles.js'
import panelCss from '../../card/panels/panels.css?inline'
import standingsCss from '../../leaderboard/standings.css?inline'
import ContestTables from '../../race/ContestTables.vue'
import GameSelect from '../../race/GameSelect.vue'
import { useRaceErrorText } from '../../race/text.js'
import { useRace } from '../../race/useRace.js'
import GuestDialog from '../GuestDialog.vue'
import css from './contest.css?inline'

defineProps<{ anchor?: HTMLElement }>()
defineEmits<{ close: [] }>()

const { t, connection, offered, canAsk, failure } = useRace()
const errorText = useRaceErrorText()
const game = ref(offered.value.length > 1 ? '' : offered.value[0])

useStyles(panelCss, standingsCss, css)
</script>

<template>
  <GuestDialog is-open :anchor="anchor" :label="t('standings')" @close="$emit('close')">
    <div class="pw-card pw-contest-standings" data-standings>
      <div class="pw-contest-head">
        <span class="pw-tile-title">{{ t('standings') }}</span>
        <GameSelect v-if="offered.length > 1" v-model="game" has-all />
      </div>
      <div class="pw-standings"><ContestTables :game="game || undefined" /></div>
      <p v-if="!canAsk || failure" role="alert" class="pw-note">
        {{ canAsk && failure ? errorText(failure.error) : t('contestDown') }}
      </p>
      <p v-else class="pw-note">
        {{ [t('howScored'), connection.welcome.value?.hasOrg ? t('howTeamsScore') : ''].join(' ') }}
      </p>
    </div>
  </GuestDialog>
</template>
