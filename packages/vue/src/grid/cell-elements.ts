const numbers = new WeakMap<EventTarget, number>()

/** Keeps the elements of one board's cells, as they are drawn. */
export function createCellElements(count: () => number) {
  const elements: HTMLElement[] = []
  return {
    remember(cell: number, element: HTMLElement): void {
      elements[cell] = element
      numbers.set(element, cell)
    },
    cellAt: (cell: number): HTMLElement | undefined => (cell < count() ? elements[cell] : undefined),
  }
}

/** The cell in which an event happened, if any. */
export function cellOf(event: Event): number | undefined {
  const element = event.composedPath().find((target) => numbers.has(target))
  return element && numbers.get(element)
}
