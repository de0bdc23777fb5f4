import { watchEffect } from 'vue'

/** What a playable board hands to the card around it. Only the element is required. */
export interface BoardHandle {
  /** The clock runs while it can be seen, and a press in it is kept from the host's dashboard. */
  element: HTMLElement
  /** Set while the element only holds the board's place. The clock waits, and the card shows it as its state. */
  waiting?: 'loading' | 'error'
  /** Moves the focus to the board's tab stop. By default the element takes it. */
  focus?(options?: FocusOptions): void
  /** A board of cells has all of the next three. Cells count from 0, in reading order. */
  rows?: number
  cols?: number
  cellAt?(cell: number): HTMLElement | undefined
}

/** A focus scope. */
interface BoardOwner {
  registerBoard(handle: BoardHandle): () => void
}

/** Keeps a component's board registered with a scope, for as long as there are both. */
export function useBoardHandle(
  scope: () => BoardOwner | undefined,
  handle: () => BoardHandle | undefined,
): void {
  watchEffect(
    (onCleanup) => {
      const [owner, board] = [scope(), handle()]
      if (owner && board) onCleanup(owner.registerBoard(board))
    },
    { flush: 'post' },
  )
}
