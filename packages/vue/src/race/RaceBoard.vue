<script setup lang="ts">
import { Flag, Settings } from 'lucide'
import { computed, h, onMounted, ref } from 'vue'
import { handleKey } from '../browser/keys.js'
import HistoryButtons from '../card/HistoryButtons.vue'
import BoardPanel from '../card/panels/BoardPanel.vue'
import { useCardBasics } from '../card/setUpCard.js'
import IconButton from '../controls/IconButton.vue'
import MenuSwitch from '../controls/MenuSwitch.vue'
import { useHistory } from '../game/useHistory.js'
import { useFramePanelsText } from '../messages/panels.js'
import type { RaceGame } from './load-game.js'
import RacerList from './RacerList.vue'
import { usePreferences } from './usePreferences.js'
import { useRace } from './useRace.js'

const props = defineProps<{ game: RaceGame }>()

const { t, language, focus, room, run, giveUp, say, report, note, leaving } = useRace()
const panelText = useFramePanelsText()
/** Whether the question about giving up covers the board. */
const wantsOut = ref(false)
const asking = computed(() => wantsOut.value || !!leaving.value)
const showsSettings = ref(false)
const covered = computed(() => asking.value || showsSettings.value)
const ownId = run.id.value
// The last position stays for the moment between the end of this race and the board's removal.
const state = computed((last) => (run.id.value === ownId ? run.state.value : last))

const { view, Keypad, Switches, RaceTools } = props.game
const { layout, options } = useCardBasics()
const preferences = usePreferences(props.game, () => options.value)
const input = view.useInput({
  focus,
  language,
  say,
  covered,
  layout,
  preferences,
  report,
  id: () => ownId,
  state: () => state.value,
  isPlayable: () => run.playable.value,
  isPlayback: () => false,
  play: (move) => run.act({ type: 'move', move }),
  props: () => options.value,
  // All racers have the same tools, whatever `features` their pages set.
  isOn: () => true,
  drawing: () => undefined,
})
const { Note } = view
note.value = Note && (() => h(Note, { input }))
const history = useHistory(run.act, say, language)

const consequence = computed(() => {
  if (leaving.value?.code) return t('giveUpForRoom', { code: leaving.value.code })
  return t(room.view.value?.daily ? 'giveUpDaily' : 'giveUpText')
})

async function answer(givesUp: boolean): Promise<void> {
  if (leaving.value) leaving.value.answer(givesUp)
  else if (givesUp) await giveUp()
  wantsOut.value = false
}

// A player who waited through the countdown has no time to look for the board.
onMounted(() => focus.root.value?.matches(':focus') && focus.focus({ preventScroll: true }))
</script>

<template>
  <div
    class="pw-race-board"
    :class="{ 'pw-covered': covered }"
    :data-clockless="preferences.hideClock || undefined"
    @keydown="covered || handleKey($event, history.onKey, input.onKey)"
  >
    <div class="pw-above">
      <RacerList v-if="room.view.value && !room.view.value.daily" compact :view="room.view.value" />
    </div>
    <div class="pw-well" :inert="covered || undefined"><component :is="view.Board" :input="input" /></div>
    <div v-if="asking" class="pw-over">
      <BoardPanel centered :title="t('giveUpTitle')" @close="answer(false)">
        <p class="pw-note">{{ consequence }}</p>
        <div class="pw-actions">
          <button type="button" class="pw-button" data-action="cancel" @click="answer(false)">
            {{ panelText('keepPlaying') }}
          </button>
          <button type="button" class="pw-button pw-primary" data-action="confirm" @click="answer(true)">
            {{ t('giveUp') }}
          </button>
        </div>
      </BoardPanel>
    </div>
    <div v-else-if="showsSettings" class="pw-over">
      <BoardPanel :title="panelText('settings')" @close="showsSettings = false">
        <component :is="Switches" v-if="Switches" :input="input" />
        <MenuSwitch v-model="preferences.hideClock" :label="panelText('hideClock')" />
      </BoardPanel>
    </div>
    <component :is="Keypad" v-if="Keypad && input.hasKeypad?.()" :input="input" />
    <div class="pw-toolbar">
      <HistoryButtons
        :history="history"
        :can-undo="!covered && run.canUndo.value"
        :can-redo="!covered && run.canRedo.value"
      />
      <component :is="view.Tools" v-if="view.Tools" :input="input" />
      <component :is="RaceTools" v-if="RaceTools" :input="input" />
      <IconButton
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
        @press="asking ? answer(false) : (wantsOut = true)"
      />
    </div>
  </div>
</template>
