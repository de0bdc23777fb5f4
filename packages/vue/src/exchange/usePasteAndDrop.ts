import type { Card } from '../frame/useCard.js'
import type { Frame } from '../frame/useFrame.js'
import type { SudokuGame } from '../sudoku/useSudokuGame.js'
import { useIncoming } from './useIncoming.js'

/** Opens the import panel on whatever is pasted into a Sudoku widget or dropped on it. */
export function usePasteAndDrop(sudoku: SudokuGame, frame: Frame, card: Card): void {
  useIncoming(card, (source) => frame.openLazy(() => import('./import/ImportPanel.vue'), { sudoku, source }))
}
