<script setup lang="ts">
import { Copy, Link } from 'lucide'
import BoardPanel from '../../card/panels/BoardPanel.vue'
import { useGameText } from '../../card/panels/game-text.js'
import { useCopy } from '../../card/useCopy.js'
import { useGameCard } from '../../card/useGameCard.js'
import MenuItem from '../../controls/MenuItem.vue'
import { useShareMenuText } from '../../messages/card.js'
import { useShareText } from '../../messages/panels.js'

// The slot has a game's further ways to copy.
const props = defineProps<{
  /** What "Copy the board" takes, if not the game's puzzle. */
  board?: object
}>()

const card = useGameCard()
const { game, options, close } = card
const t = useShareText()
const menuText = useShareMenuText()
const gameText = useGameText(card)
const copy = useCopy()

const textOf = (puzzle = game.setup.value?.puzzle) => game.definition.format?.(puzzle) ?? ''
const copyLink = () => copy(options.value.shareUrl?.({ game: game.name, puzzle: textOf() }) ?? '')
const copyBoard = () => copy(textOf(props.board))
</script>

<template>
  <BoardPanel :title="menuText('share')" @close="close">
    <MenuItem
      v-if="options.shareUrl"
      action="copy-link"
      :icon="Link"
      :label="t('copyLink')"
      @click="copyLink"
    />
    <MenuItem action="copy-board" :icon="Copy" :label="gameText('copyBoard')" @click="copyBoard" />
    <slot />
  </BoardPanel>
</template>
