<script setup lang="ts">
import { Flag, Settings } from 'lucide'
import { computed, h, onMounted, ref } from 'vue'
import { handleKey } from '../browser/keys.js'
import HistoryButtons from '../card/HistoryButtons.vue'
import BoardPanel from '../card/panels/BoardPanel.vue'
import { useCardBasics } from '../card/setUpCard.js'
import IconButton from '../controls/IconButton.vue'
import type { RaceGameKind, RemoteGame } from '../game/registration.js'
import { useHistory } from '../game/useHistory.js'
import { useFramePanelsText } from '../messages/panels.js'
import RacerList from './RacerList.vue'
import { useRace } from './useRace.js'

const props = defineProps<{ kind: RaceGameKind }>()

const { t, language, focus, room, run, giveUp, say, note } = useRace()
const panelText = useFramePanelsText()
/** Whether the question about giving up covers the board. */
const asking = ref(false)
const showsSettings = ref(false)
const covered = computed(() => asking.value || showsSettings.value)
const ownId = run.id.value
const game: RemoteGame<unknown> = {
  id: run.id,
  // The last position stays for the moment between the end of this race and the board's removal.
  state: computed((last) => (run.id.value === ownId ? run.state.value : last)),
  playable: run.playable,
  play: (move) => run.act({ type: 'move', move }),
}
const { layout, options } = useCardBasics()
const isWide = () => layout.shape.value === 'wide'
const input = props.kind.useInput(game, {
  focus,
  language,
  say,
  covered,
  isWide,
  options: () => options.value,
})
const { Note } = props.kind
note.value = Note && (() => h(Note, { input, state: game.state.value }))
const history = useHistory(run.act, say, language)

async function confirm(): Promise<void> {
  await giveUp()
  asking.value = false
}

// A player who waited through the countdown has no time to look for the board.
onMounted(() => focus.root.value?.matches(':focus') && focus.focus({ preventScroll: true }))
</script>

<template>
  <div
    class="pw-race-board"
    :class="{ 'pw-covered': covered }"
    :data-clockless="input.hidesClock?.() || undefined"
    @keydown="covered || handleKey($event, history.onKey, input.onKey)"
  >
    <div class="pw-above">
      <RacerList v-if="room.view.value && !room.view.value.daily" compact :view="room.view.value" />
    </div>
    <div class="pw-well" :inert="covered || undefined"><component :is="kind.Board" :input="input" /></div>
    <div v-if="asking" class="pw-over">
      <BoardPanel centered :title="t('giveUpTitle')" @close="asking = false">
        <p class="pw-note">{{ t(room.view.value?.daily ? 'giveUpDaily' : 'giveUpText') }}</p>
        <div class="pw-actions">
          <button type="button" class="pw-button" data-action="cancel" @click="asking = false">
            {{ panelText('keepPlaying') }}
          </button>
          <button type="button" class="pw-button pw-primary" data-action="confirm" @click="confirm">
            {{ t('giveUp') }}
          </button>
        </div>
      </BoardPanel>
    </div>
    <div v-else-if="showsSettings" class="pw-over">
      <BoardPanel :title="panelText('settings')" @close="showsSettings = false">
        <component :is="kind.Switches" :input="input" />
      </BoardPanel>
    </div>
    <component :is="kind.Keypad" v-if="input.hasKeypad?.()" :input="input" :say="say" />
    <div class="pw-toolbar">
      <HistoryButtons
        :history="history"
        :can-undo="!covered && run.canUndo.value"
        :can-redo="!covered && run.canRedo.value"
      />
      <component :is="kind.Tools" v-if="kind.Tools" :input="input" :game="game" :say="say" />
      <IconButton
        v-if="kind.Switches"
        action="settings"
        aria-haspopup="dialog"
        :icon="Settings"
        :label="panelText('settings')"
        :off="asking"
        :aria-expanded="showsSettings"
        @press="showsSettings = !showsSettings"
      />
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
