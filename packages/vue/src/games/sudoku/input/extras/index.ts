import { h, type Component } from 'vue'
import type { BoardContext } from '../../../../game/board-context.js'
import type { InputExtras } from '../input-target.js'
import type { PlayedSudoku } from '../played.js'
import type { CellInput } from '../useCellInput.js'
import { animateEntry } from './animate-entry.js'
import BoardOverlay from './BoardOverlay.vue'
import CenterNotes from './CenterNotes.vue'
import ColorKeys from './ColorKeys.vue'
import type { ExtrasContext } from './context.js'
import { describeMarks, withMarks } from './marks.js'
import PenButtons from './PenButtons.vue'
import { onPenKey } from './pens.js'

/** One download for all that a first move does not need. */
export function createExtras(game: PlayedSudoku, input: CellInput, board: BoardContext): InputExtras {
  const context: ExtrasContext = { ...board, game, input }
  const bound = (component: Component) => ({ render: () => h(component, { context }) })
  return {
    decorate: (views) => withMarks(context, views),
    describe: describeMarks(context),
    animateEntry: (cell, views) => animateEntry(context, cell, views),
    onKey: (event) => onPenKey(context, event),
    CenterNotes,
    Overlay: bound(BoardOverlay),
    Pens: bound(PenButtons),
    ColorKeys: bound(ColorKeys),
  }
}
