import { animate } from '../../browser/motion.js'
import type { AnyGameCard } from '../useGameCard.js'

const BOUNCE = [{ scale: 1 }, { scale: 1.25 }, { scale: 1 }]
/** The last move is seen to land first. */
const WAIT_MS = 150
const CROSSING_MS = 500

/** Gives the function that sends a wave across a solved board, from corner to corner, once for each game. */
export function useCelebration({ game, focus }: AnyGameCard): () => void {
  let celebrated: string | undefined

  return () => {
    if (game.status.value !== 'won' || celebrated === game.id.value) return
    celebrated = game.id.value
    const { rows = 0, cols = 0 } = focus.board.value ?? {}
    for (let cell = 0; cell < rows * cols; cell++) {
      const share = ((cell % cols) + Math.floor(cell / cols)) / (rows + cols - 2 || 1)
      animate(focus.cellAt(cell)?.firstElementChild, BOUNCE, WAIT_MS + share * CROSSING_MS, 200)
    }
  }
}
