import { findMistakes, type Mistakes } from '../../game/find-mistakes.js'
import type { SudokuGame } from '../../game/useSudokuGame.js'

/**
 * Undoes back to the last position that is sound, so redo leads forward again. The mistake on show may have
 * replaced another, so each earlier position is judged afresh.
 */
export function rewind(game: SudokuGame, isSound: (found: Mistakes) => boolean, done: () => void): void {
  async function countUndos(signal: AbortSignal): Promise<number> {
    const earlier = game.session.value?.history() ?? []
    for (const [index, state] of earlier.entries())
      if (isSound(await findMistakes(game, state, signal))) return index + 1
    return earlier.length
  }

  void game.positionJob.run(
    countUndos,
    (count) => {
      while (count-- > 0) game.undo()
      done()
    },
    (error) => game.report(error, () => rewind(game, isSound, done)),
  )
}
