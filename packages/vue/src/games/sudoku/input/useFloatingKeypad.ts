import { geometryOf } from '@puzzle-widgets/core/internal/sudoku'
import { computed, ref, watch } from 'vue'
import type { InputTarget } from './input-target.js'
import type { Selection } from './useSelection.js'

export type FloatingKeypad = ReturnType<typeof useFloatingKeypad>

/** When the keypad floats beside the selection, and which cells it has to leave in view. */
export function useFloatingKeypad(target: InputTarget, { cells, cursor }: Selection) {
  const { scope } = cursor
  const isWanted = ref(false)
  const isOpen = computed(
    () => isWanted.value && !target.isOff() && [...cells.value].some(target.opensKeypad),
  )
  const close = () => void (isWanted.value = false)

  // At once, since the tap that moved the cursor may go on to open the keypad there.
  watch(cursor.cell, close, { flush: 'sync' })
  // A keypad that could not open must not do so later, by surprise.
  watch(isWanted, () => isOpen.value || close())
  watch(isOpen, (open) => {
    if (open) return
    close()
    void scope.keepFocus()
  })

  return {
    isOpen,
    open: () => void (isWanted.value = true),
    close,
    toggle: () => void (isWanted.value = !isOpen.value),
    /** While it is open: the cell that it stands by, and then those that it must not hide. */
    cells: computed(() => {
      if (!isOpen.value) return undefined
      const cell = cursor.tabStop()
      const { peers } = geometryOf(target.puzzle.value)
      return [cell, ...peers[cell], ...cells.value].flatMap((one) => scope.cellAt(one) ?? [])
    }),
  }
}
