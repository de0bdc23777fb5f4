import { slidingRules, type SlidingState } from '@puzzle-widgets/core'
import { ref, watch } from 'vue'
import type { Frame } from '../frame/useFrame.js'
import type { Translate } from '../locales/language.js'
import type { SlidingGame } from './useSlidingGame.js'

const keyOf = ({ cols, tiles }: SlidingState) => `${cols}:${tiles}`

/** Marks the tile to move; asking again moves it. */
export function useTileHint({ game, solve }: SlidingGame, frame: Frame, t: Translate<'sliding'>) {
  const tile = ref<number>()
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
    tile.value = move
    frame.say(() => t('hint', { tile: move, direction: t(direction) }))
    return true
  }

  async function next(): Promise<void> {
    const state = game.state.value
    if (!state || !game.playable.value) return
    frame.close()
    if (tile.value) return void game.play(tile.value)
    if (show(state)) return
    await game.helper.run(
      (signal) => solve(state, 'fast', signal),
      ({ moves }) => {
        remember(state, moves)
        show(state)
      },
      (error) => game.report(error, next),
    )
  }

  watch(
    [game.state, game.playable],
    () => {
      if (tile.value) frame.message.value = undefined
      tile.value = undefined
    },
    { flush: 'sync' },
  )
  return { tile, next }
}
