import type { Sudoku } from '@puzzle-widgets/core'
import { fingerprint, userPrefix } from '@puzzle-widgets/core/internal/saves'
import { watch } from 'vue'
import { keepsNothing, type StorageProps } from '../../../storage/options.js'
import { carriesRules } from '../board/view.js'
import { readSketch, sketchText } from './stored-sketch.js'
import type { Editor } from './useEditor.js'

/** A killer or a jigsaw that is being drawn, or the puzzle whose game is on show. */
type Kept = 'sketch' | 'played'

/**
 * Keeps what the solver shows through a reload. It is in the tab's session storage, since each tab's solver has a
 * puzzle of its own. `source` stands for the props that the solver began from.
 */
export function useTabMemory(
  { puzzle, isSketch, history }: Editor,
  options: () => StorageProps,
  source: () => string,
) {
  const keyOf = (kept: Kept) =>
    `puzzle-widgets/${userPrefix(options().userId)}${kept}/${fingerprint(source())}`

  function withStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
    try {
      return keepsNothing(options().store) ? undefined : use(sessionStorage)
    } catch {
      // Where this storage is forbidden, a drawing lasts as long as its card.
      return undefined
    }
  }

  /** Keeps the puzzle on the board under that name, or else forgets what was there. */
  function keep(kept: Kept, isWanted: boolean): void {
    const text = isWanted && sketchText(puzzle.value)
    withStorage((storage) => (text ? storage.setItem(keyOf(kept), text) : storage.removeItem(keyOf(kept))))
  }

  const read = (kept: Kept): Sudoku | undefined =>
    withStorage((storage) => readSketch(storage.getItem(keyOf(kept)) ?? ''))

  watch(puzzle, (drawn) => history.isEdited() && keep('sketch', isSketch.value && !!carriesRules(drawn)))
  return { keep, read }
}
