import { slidingRules, type SlidingState } from '@puzzle-widgets/core'
import { useSlidingPanelsText, useSlidingText } from 'virtual:text'
import { watch } from 'vue'
import { adoptStyles } from '../../../browser/styles.js'
import type { SlidingCard } from '../../card/useSlidingCard.js'
import { useSlidingWorker } from '../../worker/useSlidingWorker.js'
import css from './hint.css?inline'

const keyOf = ({ cols, tiles }: SlidingState) => `${cols}:${tiles}`

export function useTileHint({
  sliding: { game },
  playable,
  look,
  features,
  language,
  focus,
  message,
  say,
  close,
}: SlidingCard) {
  const t = useSlidingText(language)
  const panelText = useSlidingPanelsText(language)
  const { solve } = useSlidingWorker()
  if (focus.root.value) adoptStyles(css, focus.root.value)
  // Solving afresh after each move can go round in circles, so a plan is kept for as long as it is followed.
  let plan = new Map<string, number>()

  function remember(start: SlidingState, moves: number[]): void {
    plan = new Map()
    moves.reduce((state, move) => {
      plan.set(keyOf(state), move)
      return slidingRules.apply(state, move)
    }, start)
  }

  function show(state: SlidingState): boolean {
    const move = plan.get(keyOf(state))
    if (move === undefined || !game.act({ type: 'hint' })) return false
    const { direction = 'U' } = slidingRules.apply(state, move)
    look.hinted = move
    say(() => panelText('hint', { tile: move, direction: t(direction) }))
    return true
  }

  async function next(): Promise<void> {
    const state = game.state.value
    if (!state || !playable.value) return
    close()
    if (look.hinted) return void game.play(look.hinted)
    if (show(state)) return
    await game.positionJob.run(
      (signal) => solve(state, 'fast', signal),
      ({ moves }) => {
        remember(state, moves)
        show(state)
      },
      (error) => game.report(error, next),
    )
  }

  watch(
    [game.state, playable, () => features.isOn('hints')],
    () => {
      if (look.hinted) message.value = undefined
      look.hinted = undefined
    },
    { flush: 'sync' },
  )
  return { next }
}
