import type { SudokuMove } from '@puzzle-widgets/core'
import { digitSymbol } from '@puzzle-widgets/core/internal/sudoku'
import { nextTick, type Ref } from 'vue'
import type { BoardContext } from '../../../game/board-context.js'
import { canShow } from '../board/load-variants.js'
import type { SudokuCellView } from '../board/view.js'
import { conflictText } from '../board/wording.js'
import { useSudokuText } from '../messages/board.js'
import type { PlayedSudoku } from './played.js'
import type { Pen } from './input-target.js'

/** Writing into cells, and what the player is told about it. Digit 0 erases. */
export function useWriting(
  game: PlayedSudoku,
  views: Readonly<Ref<SudokuCellView[]>>,
  { focus, language, say }: BoardContext,
  onEntry: (cell: number) => void,
) {
  const t = useSudokuText(language)

  function respondToEntry(cell: number, digit: number): void {
    const board = game.position()
    const clash = board.conflicts.find(({ cells }) => cells.includes(cell))
    if (views.value[cell].invalid) {
      say(
        () => (clash ? conflictText(t, clash, board, language) : t('wrong', { digit: digitSymbol(digit) })),
        'error',
      )
    } else if (game.isPlayable() && views.value.every(({ value }) => value)) {
      say(() => t('fullButWrong'), 'error')
    }
    onEntry(cell)
  }

  /** One cell gets the plain moves, which every host and race server knows. */
  function moveFor(cells: number[], digit: number, pen: Pen): SudokuMove {
    const [cell] = cells
    const isOne = cells.length === 1
    if (pen === 'color') return { type: 'color-cells', cells, color: digit }
    if (!digit)
      return isOne && !views.value[cell].given ? { type: 'erase', cell } : { type: 'erase-cells', cells }
    if (pen === 'digit') return { type: 'enter', cell, digit }
    const kind = pen === 'corner' && game.settings().autoNotes ? 'auto' : pen
    return isOne && kind === 'corner'
      ? { type: 'note', cell, digit }
      : { type: 'note-cells', cells, digit, kind }
  }

  return (cells: number[], digit: number, pen: Pen): void => {
    const { puzzle } = game.position()
    if (!puzzle || !canShow(puzzle) || !game.isPlayable()) return
    const cell = cells[cells.length - 1]
    if (!game.play(moveFor(cells, digit, pen))) {
      if (pen === 'color') return
      if (cells.every((one) => puzzle.cells[one])) say(() => t('isGiven'))
      else if (digit && pen !== 'digit') say(() => t('isFilled'))
      return
    }
    // The cell is described once it has been drawn.
    void nextTick(() => {
      // A listener may have started another game.
      if (game.position().puzzle !== puzzle) return
      const name = focus.cellAt(cell)?.getAttribute('aria-label') ?? ''
      if (game.isPlayable()) say(() => name, 'spoken')
      if (digit && pen === 'digit') respondToEntry(cell, digit)
    })
  }
}
