import { COLOR_COUNT } from '@puzzle-widgets/core/internal/sudoku'
import { hasModifier, letterOf } from '../../../../browser/keys.js'
import { useSudokuPanelsText } from '../../messages/panels.js'
import { digitKey } from '../digit-keys.js'
import type { ExtrasContext } from './context.js'
import { PENS, pensAllowed, type ExtraPen } from './pen-table.js'

export const pensOnOffer = ({ game, input }: ExtrasContext) => pensAllowed(game.settings(), input.hasNotes())

export function togglePen({ game, input, language, say }: ExtrasContext, pen: ExtraPen): void {
  if (input.isOff()) return
  const t = useSudokuPanelsText(language)
  input.togglePen(pen)
  const state = input.pen.value === pen ? 'On' : 'Off'
  if (!game.isExplaining?.()) say(() => t(`${pen}${state}`))
}

export function onPenKey(context: ExtrasContext, event: KeyboardEvent): boolean {
  const { input } = context
  if (hasModifier(event)) return false
  const pen = pensOnOffer(context).find((offered) => PENS[offered].key === letterOf(event))
  // There are six colours on a board of any size.
  const typed = input.pen.value === 'color' && digitKey(event, Math.max(COLOR_COUNT, input.puzzle.value.size))

  if (pen) togglePen(context, pen)
  else if (typed) {
    if (typed.digit <= COLOR_COUNT) input.press(typed.digit)
  } else if (event.key === 'Escape' && input.picked.value !== undefined) input.picked.value = undefined
  else return false
  return true
}
