import type { SudokuState } from '@puzzle-widgets/core'
import { struckIn } from './struck.js'
import type { SudokuGame } from './useSudokuGame.js'

export interface Mistakes {
  /** The cells of the wrong entries. */
  entries: number[]
  /** Whether an entry is wrong, or a right digit is struck out. */
  hasAny: boolean
}

/** What a hint would call wrong. With several solutions only the solver can tell, so that takes a worker. */
export async function findMistakes(
  game: SudokuGame,
  state: SudokuState,
  signal: AbortSignal,
): Promise<Mistakes> {
  const { puzzle, values } = state
  const eliminated = struckIn(state)
  if (game.setup.value?.unique) {
    const { solution } = game.setup.value
    const entries = values.flatMap((digit, cell) => (digit && digit !== solution[cell] ? [cell] : []))
    const isRightDigitStruck = eliminated.some(({ cell, digit }) => solution[cell] === digit)
    return { entries, hasAny: entries.length > 0 || isRightDigitStruck }
  }
  const hint = await game.worker.run('hint', { puzzle, values, eliminated }, signal)
  if (hint.kind === 'wrong-entry') return { entries: hint.cells, hasAny: true }
  return { entries: [], hasAny: hint.kind === 'wrong-note' }
}
