import type { Ref } from 'vue'
import { consume } from './keys.js'
import { useElementListeners, useListener } from './lifecycle.js'

// Some of what happens in a widget means something else to the host around it. These keep it inside.

/** `form=""` marks our fields: it takes them out of a host's form. Fields in a slot stay the host's. */
const FIELD = '[form=""]'
/** Besides the board. */
const PLAY_AREA = `.pw :is([role=dialog], dialog, .pw-keypad), .pw[data-fullscreen], ${FIELD}`

export function useOwnEvents(
  root: Ref<HTMLElement | undefined>,
  boards: () => HTMLElement[] = () => [],
): void {
  const stopWithin = (selector: string) => (event: Event) => {
    const target = event.target as Element
    if (target.closest(selector) || boards().some((board) => board.contains(target))) event.stopPropagation()
  }
  const keepPress = stopWithin(PLAY_AREA)
  const keepEdit = (event: Event) => (event.target as Element).closest(FIELD) && event.stopPropagation()
  const keepKey = stopWithin(`.pw [type=button], ${FIELD}`)
  const keepEnter = (event: KeyboardEvent) => event.key === 'Enter' && keepKey(event)
  const isPressed = () =>
    boards().some((board) => board.matches(':active')) ||
    root.value?.parentNode?.querySelector(`:is(${PLAY_AREA}):active`)

  // The browser drags a `draggable` card from anywhere in it, and sends that event to the card alone.
  useListener(
    () => globalThis.window,
    'dragstart',
    (event) => isPressed() && consume(event),
    true,
  )

  useElementListeners(root, {
    // A dashboard grid takes any press that reaches it for the start of a drag. The header is left to it.
    pointerdown: keepPress,
    mousedown: keepPress,
    touchstart: keepPress,
    // Forms save on Enter, and count any edit that reaches them as a change of theirs.
    keydown: keepEnter,
    keyup: keepEnter,
    input: keepEdit,
    change: keepEdit,
  })
}
