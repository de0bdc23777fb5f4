import { resumeGame } from '@puzzle-widgets/core/internal/saves'
import { watch, type Ref } from 'vue'
import type { SudokuGameProps } from './options.js'
import { setupRules, type SudokuLife, type Terms } from './setup.js'

/**
 * Puts the game under way on the terms that are wanted, as far as that leaves its record true. Terms that
 * would end the game or forgive a mistake wait for the next one, and a finished game keeps its own. It gives
 * the function to call when the player changes a setting in this card.
 */
export function useTerms(
  game: SudokuLife,
  wanted: Readonly<Ref<Terms>>,
  props: () => SudokuGameProps,
): () => void {
  function apply(asked = wanted.value): void {
    const [setup, session] = [game.setup.value, game.session.value]
    if (!setup || !session || game.isOver.value || game.status.value === 'error') return
    const isUnderWay = game.inProgress.value
    // Entries that were judged against the solution stay so.
    const terms = { ...asked, strict: asked.strict || (isUnderWay && setup.strict) }
    if (terms.strict === setup.strict && terms.maxMistakes === setup.maxMistakes) return

    const log = [...session.log]
    const trial = resumeGame(setupRules, {
      id: '',
      startedAt: 0,
      elapsed: 0,
      log,
      setup: { ...setup, ...terms },
    })
    const isFair = trial.session.status === session.status && trial.session.mistakes >= session.mistakes
    // Judging earlier entries against the solution checks them, and even a refusal says something of them.
    const isCheck =
      terms.strict &&
      !setup.strict &&
      setup.unique &&
      log.some((action) => action.type === 'move' && action.move.type === 'enter')
    if (isCheck && (isFair || session.hints === 0)) game.chargeHint()
    if (isFair) game.amend(terms)
  }

  /** A resumed game keeps its own terms, unless the host's props set others. */
  function applyProps(): void {
    const { check, maxMistakes } = props()
    const setup = game.setup.value
    if (!setup || !game.inProgress.value) return
    const limit = maxMistakes === undefined ? setup.maxMistakes : wanted.value.maxMistakes
    apply({ strict: check ? check !== 'conflicts' : !!limit, maxMistakes: limit })
  }

  watch([() => props().check, () => props().maxMistakes], () => apply())
  // A setting that was changed in another card reaches only a game that has not begun.
  watch([wanted, game.puzzleJob.busy], ([, busy]) => busy || game.inProgress.value || apply())
  watch(game.puzzleJob.busy, (busy) => busy || applyProps())
  return () => apply()
}
