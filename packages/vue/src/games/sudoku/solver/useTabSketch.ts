import type { Sudoku } from '@puzzle-widgets/core'
import { fingerprint, userPrefix } from '@puzzle-widgets/core/internal/saves'
import { watch } from 'vue'
import { keepsNothing, type StorageProps } from '../../../storage/options.js'
import { carriesRules } from '../board/view.js'
import { readSketch, sketchText } from './stored-sketch.js'
import type { Editor } from './useEditor.js'

/**
 * Keeps a killer or a jigsaw that is being drawn through a reload, and gives the function that reads it back. It is
 * in the tab's session storage, since a solver has no `user-id` of its own to file it under in a store. `source`
 * stands for the props that the drawing began from.
 */
export function useTabSketch(
  { puzzle, isSketch, history }: Editor,
  options: () => StorageProps,
  source: () => string,
) {
  const key = () => `puzzle-widgets/${userPrefix(options().userId)}sketch/${fingerprint(source())}`

  function withStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
    try {
      return keepsNothing(options().store) ? undefined : use(sessionStorage)
    } catch {
      // Where this storage is forbidden, a drawing lasts as long as its card.
      return undefined
    }
  }

  watch(puzzle, (drawn) => {
    if (!history.isEdited()) return
    const text = isSketch.value && carriesRules(drawn) && sketchText(drawn)
    withStorage((storage) => (text ? storage.setItem(key(), text) : storage.removeItem(key())))
  })
  return (): Sudoku | undefined => withStorage((storage) => readSketch(storage.getItem(key()) ?? ''))
}
