<script setup lang="ts">
import { Flag, Redo2, Undo2 } from 'lucide'
import { onMounted } from 'vue'
import BoardPanel from '../frame/BoardPanel.vue'
import IconButton from '../frame/IconButton.vue'
import { consume, historyKey } from '../frame/keys.js'
import { usePanelText } from '../frame/panel-text.js'
import { useFrameText } from '../frame/text.js'
import RacerList from './RacerList.vue'
import { useRace } from './useRace.js'

const emit = defineEmits<{ key: [event: KeyboardEvent] }>()
/** Whether the question about giving up covers the board. */
const asking = defineModel<boolean>('asking', { default: false })

const { t, card, room, run, connection, isOnline, attempt, leave, say } = useRace()
const panelText = usePanelText()
const frameText = useFrameText()

function step(type: 'undo' | 'redo'): void {
  if (run.act({ type })) say(() => frameText(type === 'undo' ? 'undone' : 'redone'), 'spoken')
}

function onKeydown(event: KeyboardEvent): void {
  if (asking.value) return
  const type = historyKey(event)
  if (!type) return emit('key', event)
  consume(event)
  step(type)
}

async function giveUp(): Promise<void> {
  if (!isOnline.value) return leave()
  await attempt(() => connection.request('giveUp', { race: run.id.value ?? '' }))
  asking.value = false
}

// A player who waited through the countdown has no time to look for the board.
onMounted(() => card.root.value?.matches(':focus') && card.focus({ preventScroll: true }))
</script>

<template>
  <div class="pw-race-board" @keydown="onKeydown">
    <RacerList v-if="room.view.value && !room.view.value.daily" compact :view="room.view.value" />
    <div class="pw-race-stage">
      <div class="pw-well" :inert="asking || undefined"><slot /></div>
      <BoardPanel v-if="asking" centered :title="t('giveUpTitle')" @close="asking = false">
        <p class="pw-note">{{ t(room.view.value?.daily ? 'giveUpDaily' : 'giveUpText') }}</p>
        <div class="pw-actions">
          <button type="button" class="pw-button" data-action="cancel" @click="asking = false">
            {{ panelText('keepPlaying') }}
          </button>
          <button type="button" class="pw-button pw-primary" data-action="confirm" @click="giveUp">
            {{ t('giveUp') }}
          </button>
        </div>
      </BoardPanel>
    </div>
    <div class="pw-toolbar">
      <IconButton
        action="undo"
        :icon="Undo2"
        :label="frameText('undo')"
        :off="asking || !run.canUndo.value"
        @press="step('undo')"
      />
      <IconButton
        action="redo"
        :icon="Redo2"
        :label="frameText('redo')"
        :off="asking || !run.canRedo.value"
        @press="step('redo')"
      />
      <slot name="toolbar" />
      <IconButton
        action="give-up"
        :icon="Flag"
        :label="t('giveUp')"
        :off="!run.playable.value"
        @press="asking = !asking"
      />
    </div>
  </div>
</template>
