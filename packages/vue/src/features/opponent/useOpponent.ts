import { BOT_STRENGTHS } from '@puzzle-widgets/core/internal'
import { computed, shallowRef, watch } from 'vue'
import type { AnyGameCard } from '../../card/useGameCard.js'

export function useOpponent({ game, options }: AnyGameCard) {
  const toStrength = (name: unknown) => BOT_STRENGTHS.find((strength) => strength === name)
  /** For the next game: the host's choice, or else the player's. */
  const wanted = computed(() => {
    const choice = options.value.opponent ?? game.preferences.opponent
    return toStrength(choice === true ? 'medium' : choice)
  })
  /** Once either side has finished, who played whom is a fact. */
  const isSettled = () => game.isOver.value || !!game.setup.value?.outrun
  /** A game under way keeps its opponent, whatever is chosen in another card. */
  const keepsOwn = () => isSettled() || (game.inProgress.value && options.value.opponent === undefined)
  const strength = computed(() => {
    const isTurnedOff = options.value.opponent === false && !game.isOver.value
    return keepsOwn() && !isTurnedOff ? toStrength(game.setup.value?.opponent) : wanted.value
  })

  function applyWanted(): void {
    const setup = game.setup.value
    if (setup && !isSettled() && setup.opponent !== wanted.value) game.annotate({ opponent: wanted.value })
  }

  watch([wanted, game.id], () => keepsOwn() || applyWanted(), { immediate: true })

  return {
    wanted,
    strength,
    isSettled,
    /** The player's choice in this card, which is for this game too. */
    choose(name: string): void {
      game.preferences.opponent = name
      applyWanted()
    },
    /** Says who won, while the lanes are on show. */
    verdict: shallowRef<() => string>(),
  }
}
