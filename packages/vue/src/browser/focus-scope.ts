import { computed, nextTick, ref, shallowRef, type ComponentPublicInstance } from 'vue'
import type { BoardHandle } from './board-handle.js'
import { createContext } from './context.js'
import { useElementListeners } from './lifecycle.js'
import { useOwnEvents } from './own-events.js'

export type FocusScope = ReturnType<typeof createFocusScope>

const context = createContext<FocusScope>('a Puzzle Widgets card')

export const useFocusScope = context.use
export const provideFocusScope = () => context.provide(createFocusScope())

/** The element around a board, and the care of focus as panels open and close in it. */
export function createFocusScope() {
  const root = ref<HTMLElement>()
  /** Whether the focus is anywhere in the widget. */
  const engaged = ref(false)
  const board = shallowRef<BoardHandle>()
  /** A host's own card may show one game on several boards. The first to come is `board`. */
  const boards = new Set<BoardHandle>()
  let opener: HTMLElement | undefined

  const activeElement = () =>
    (root.value?.getRootNode() as Document | undefined)?.activeElement as HTMLElement | null
  const openPanel = () => root.value?.querySelector<HTMLElement>('[role=dialog]')

  /** The browser takes the focus from an inert element, though only with the next frame. */
  const holdsFocus = () => !!root.value?.contains(activeElement()) && !activeElement()?.closest('[inert]')

  /** Focuses the open panel, or else the board. A covered board cannot take it, so the card does until its cover has loaded. */
  function focus(options?: FocusOptions): void {
    const shown = board.value?.element.closest('[inert]') ? undefined : board.value
    const target = openPanel() ?? (shown?.focus ? shown : shown?.element) ?? root.value
    target?.focus?.(options)
  }

  /** Gives the function that takes the board away again. */
  function registerBoard(handle: BoardHandle): () => void {
    const pickFirst = () => void ([board.value] = boards)
    boards.add(handle)
    pickFirst()
    return () => {
      boards.delete(handle)
      pickFirst()
    }
  }

  /** Call before the focused element goes away. A user who is elsewhere on the page is left there. */
  async function keepFocus(preferred?: HTMLElement): Promise<void> {
    if (!root.value?.contains(activeElement())) return
    await nextTick()
    if (holdsFocus()) return
    if (!openPanel()) preferred?.focus({ preventScroll: true })
    if (!holdsFocus()) focus({ preventScroll: true })
  }

  useOwnEvents(root, () => [...boards].map(({ element }) => element))
  useElementListeners(
    root,
    {
      // A dashboard grid cancels a press on the header, which leaves the focus nowhere.
      click: ({ detail }) =>
        detail && !root.value?.contains(activeElement()) && root.value?.focus({ preventScroll: true }),
      focusin: () => (engaged.value = true),
      focusout: ({ relatedTarget }) => (engaged.value = !!root.value?.contains(relatedTarget as Node | null)),
    },
    true,
  )

  return {
    root,
    engaged,
    /** The playable board, once it is drawn. */
    board: computed(() => board.value),
    cellAt: (cell: number) => board.value?.cellAt?.(cell),
    registerBoard,
    /** For the root element, whether it is a plain one or a component's. */
    bindings: {
      ref: (target: Element | ComponentPublicInstance | null) =>
        void (root.value = target && '$el' in target ? target.$el : (target ?? undefined)),
    },
    focus,
    keepFocus,
    panelOpened(panel?: HTMLElement, onlyFromBoard?: boolean): void {
      const active = activeElement()
      if (!active || !root.value?.contains(active)) return
      const isOnCard = active === root.value
      if (onlyFromBoard && !isOnCard && holdsFocus()) return
      opener = isOnCard ? undefined : active
      panel?.focus({ preventScroll: true })
    },
    panelClosing(panel?: HTMLElement): void {
      if (panel?.contains(activeElement())) void keepFocus(opener)
    },
    /** After starting a game, the next key press should reach its board. */
    forgetOpener: () => void (opener = undefined),
  }
}
