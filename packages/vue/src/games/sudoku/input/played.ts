import type { PuzzleError, SudokuMove } from '@puzzle-widgets/core'
import type { SudokuBoardPosition } from '../board/view.js'
import type { InputSettings } from './settings.js'

/** What the input needs of a game in play. */
export interface PlayedSudoku {
  position(): SudokuBoardPosition
  isPlayable(): boolean
  play(move: SudokuMove): boolean
  settings(): InputSettings
  hasFloatingKeypad(): boolean
  /** True by default. */
  hasNotes?(): boolean
  /** Whether the message line explains a drawing, and should be left to do so. */
  isExplaining?(): boolean
  /** The code for a setting could not be downloaded. */
  report?(error: PuzzleError, retry: () => void): void
  /** The board could not download what it needs, and has told the player so itself. */
  onBoardError?(error: PuzzleError): void
}
