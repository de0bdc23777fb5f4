import type { AnyGameCard } from '../../card/useGameCard.js'
import { contentKey } from '../../game/options.js'
import { andThen } from '../../game/puzzle-source.js'
import { useHintStages, type HintStage } from './useHintStages.js'

/** Hints that follow the definition's winning moves. `stagesFor` shows a move before it is made. */
export function useNextMoveHint<State, Move>(
  card: AnyGameCard,
  stagesFor: (move: Move, state: State) => HintStage[],
) {
  const { definition } = card.game
  // Solving afresh after each move can go round in circles, so a plan is kept for as long as it is followed.
  let plan = new Map<string, unknown>()

  function remember(start: unknown, moves: unknown[]): void {
    plan = new Map()
    moves.reduce((state, move) => {
      plan.set(contentKey(state), move)
      return definition.rules.apply(state, move)
    }, start)
  }

  function scriptAt(state: State) {
    const move = plan.get(contentKey(state)) as Move
    return { stages: stagesFor(move, state), moves: [move] }
  }

  return useHintStages(card, (state: State, signal) => {
    if (plan.has(contentKey(state))) return scriptAt(state)
    return andThen(definition.movesToWin?.(state, 'fast', signal) ?? [], (moves) => {
      remember(state, moves)
      return scriptAt(state)
    })
  })
}

export const useHint = (card: AnyGameCard) => useNextMoveHint(card, () => [])
