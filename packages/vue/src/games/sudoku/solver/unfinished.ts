import type { PuzzleError, SudokuSize } from '@puzzle-widgets/core'

const CELLS = /^[\da-g._*x?-]+$/i
const RULES_AND_SEPARATORS = /^\s*\w+:|[\s,;|]/g

/**
 * The cells typed so far, if they are too few for the board. The reader guesses a size from their number, and
 * would blame the first 16 of a 9×9 for being a bad 4×4.
 */
export function unfinishedCount(
  text: string,
  size: SudokuSize,
  { details }: PuzzleError,
): number | undefined {
  const symbols = text.replace(RULES_AND_SEPARATORS, '')
  const namesRow = text.trim().includes('\n') && details.expected === String(size)
  return CELLS.test(symbols) && symbols.length < size * size && !namesRow ? symbols.length : undefined
}
