import { cellOf } from './cell-elements.js'

const DOUBLE_TAP_MS = 350

export interface Tap {
  cell: number
  /** Whether it is the second of a double tap. The first has been reported too. */
  isSecond: boolean
  /** Whether Ctrl, Cmd or Shift was held. */
  isModified: boolean
}

export const isModified = (event: MouseEvent): boolean => event.ctrlKey || event.metaKey || event.shiftKey

/** A board's `click` listener. A browser also sends a click at the end of a drag, which is no tap. */
export function tapListener(onTap: (tap: Tap) => void, wasDragged: () => boolean) {
  let lastTouch: { cell: number; at: number } | undefined

  return (event: PointerEvent): void => {
    const cell = cellOf(event)
    // A screen reader's click has no count, and no press before it.
    if (cell === undefined || (wasDragged() && event.detail)) return
    // Not every browser counts taps.
    const isSecondTouch = lastTouch?.cell === cell && event.timeStamp - lastTouch.at < DOUBLE_TAP_MS
    lastTouch = event.pointerType === 'touch' ? { cell, at: event.timeStamp } : undefined
    onTap({ cell, isSecond: isSecondTouch || event.detail === 2, isModified: isModified(event) })
  }
}
