const LONG_PRESS_MS = 450

/** Makes each key's listeners. A right click or a long press is the other way to press it. */
export function keyGestures(press: (digit: number, otherWay: boolean) => void) {
  let timer: ReturnType<typeof setTimeout> | undefined
  /** A long press ends in a click, a context menu or both, which must not count again. */
  let isSpent = false
  const cancel = () => clearTimeout(timer)

  return (digit: number) => {
    function pressOtherWay(): void {
      cancel()
      if (!isSpent) press(digit, true)
      isSpent = true
    }
    return {
      pointerdown({ button }: PointerEvent) {
        cancel()
        isSpent = false
        if (!button) timer = setTimeout(pressOtherWay, LONG_PRESS_MS)
      },
      pointerup: cancel,
      pointerleave: cancel,
      keydown: () => (isSpent = false),
      contextmenu(event: Event) {
        event.preventDefault()
        pressOtherWay()
      },
      click: ({ detail }: MouseEvent) => (isSpent && detail) || press(digit, false),
    }
  }
}
