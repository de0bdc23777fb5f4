import { centerNotesAt, notesAt } from '@puzzle-widgets/core'
import { digitSymbol, withAutoNotes } from '@puzzle-widgets/core/internal/sudoku'
import type { SudokuCellView } from '../../board/view.js'
import { useSudokuPanelsText } from '../../messages/panels.js'
import type { ExtrasContext } from './context.js'

/** The colours' messages, in the order of their numbers. */
export const COLOR_NAMES = ['yellow', 'blue', 'green', 'pink', 'purple', 'orange'] as const

export function withMarks({ game, input }: ExtrasContext, views: SudokuCellView[]): SudokuCellView[] {
  const { state } = game.position()
  if (!state) return views
  const automatic = game.settings().autoNotes && input.hasNotes() && withAutoNotes(state, [...views.keys()])
  return views.map((view) => {
    const { cell, value } = view
    const centerNotes = value || !state.center.notes[cell] ? [] : centerNotesAt(state, cell)
    const color = state.colors[cell]
    return {
      ...view,
      ...(automatic && !value && { notes: notesAt(automatic, cell) }),
      ...(centerNotes.length > 0 && { centerNotes }),
      ...(color > 0 && { color }),
    }
  })
}

export function describeMarks({ language }: ExtrasContext) {
  const t = useSudokuPanelsText(language)
  return ({ centerNotes, color }: SudokuCellView, plain: string): string => {
    const notes = centerNotes?.map(digitSymbol).join(' ')
    const content = notes ? t('withCenterNotes', { content: plain, notes }) : plain
    return color ? t('withColor', { content, color: t(COLOR_NAMES[color - 1]) }) : content
  }
}
