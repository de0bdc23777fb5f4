import { PuzzleError, type Sudoku, type SudokuInput } from '@puzzle-widgets/core'
import { fromPlainInput } from '@puzzle-widgets/core/internal/sudoku'
import { onMounted, shallowRef, watch } from 'vue'
import { toPuzzleError } from '../workers/useJob.js'

/** Loads the reader of Sudokus, once there are cages, regions, or a text that is more than digits and dots. */
export function useTextReader(puzzle: () => SudokuInput | undefined) {
  const readText = shallowRef<(text: SudokuInput) => Sudoku>()
  const loadError = shallowRef<PuzzleError>()

  async function load(given?: SudokuInput): Promise<void> {
    loadError.value = undefined
    try {
      if (given == null || fromPlainInput(given)) return
      const reader = await import('../games/sudoku/game/read-puzzle.js')
      readText.value = reader.readSudoku
    } catch (thrown) {
      // The board finds a fault of the puzzle for itself.
      if (!(thrown instanceof PuzzleError)) loadError.value = toPuzzleError(thrown)
    }
  }

  onMounted(() => watch(puzzle, load, { immediate: true }))
  return { readText, loadError }
}
