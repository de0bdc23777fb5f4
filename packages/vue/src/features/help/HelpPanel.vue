<script setup lang="ts">
import { computed, onScopeDispose, ref } from 'vue'
import { useStyles } from '../../browser/styles.js'
import BoardPanel from '../../card/panels/BoardPanel.vue'
import { useGameCard } from '../../card/useGameCard.js'
import { useFrameText } from '../../messages/card.js'
import { useHelpText } from '../../messages/panels.js'
import css from './help.css?inline'
import type { KeyRow } from './key-row.js'

// What every game's help has. `keys` are the game's own, and those of the card follow them.
const props = defineProps<{ guided?: boolean; tourLabel?: string; gestures: string[]; keys: KeyRow[] }>()
defineSlots<{ default(): unknown; tour?(): unknown }>()

const t = useHelpText()
const frameText = useFrameText()
const { game, close, features } = useGameCard()
const isTouring = ref(props.guided)

const allKeys = computed((): KeyRow[] => [
  ...props.keys,
  ...(features.isOn('hints') ? [[['H'], t('hintKey')] satisfies KeyRow] : []),
  [['P'], t('pauseKey')],
  [['Ctrl+Z', 'Ctrl+Y'], t('historyKeys')],
  [['?'], t('helpKey')],
  [['Esc'], t('closeKey')],
])

game.isLearning.value = true
onScopeDispose(() => (game.isLearning.value = false))
useStyles(css)
</script>

<template>
  <slot v-if="isTouring" name="tour" />
  <BoardPanel v-else class="pw-help" :title="frameText('help')" @close="close">
    <slot />
    <section>
      <strong>{{ t('gestures') }}</strong>
      <ul>
        <li v-for="gesture in gestures" :key="gesture">{{ gesture }}</li>
      </ul>
    </section>
    <section>
      <strong>{{ t('keys') }}</strong>
      <dl>
        <template v-for="[names, effect] in allKeys" :key="effect">
          <dt>
            <kbd v-for="name in names" :key="name" dir="ltr">{{ name }}</kbd>
          </dt>
          <dd>{{ effect }}</dd>
        </template>
      </dl>
      <p class="pw-note">{{ t('onMac') }}</p>
    </section>
    <template v-if="$slots.tour" #foot>
      <button type="button" class="pw-button" data-action="tour" @click="isTouring = true">
        {{ tourLabel ?? t('tourStart') }}
      </button>
    </template>
  </BoardPanel>
</template>
