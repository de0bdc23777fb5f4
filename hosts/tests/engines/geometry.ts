export interface Box {
  width: number
  height: number
}

/** Runs in the page: all that is wrong with the layout of its card, in words. With no size, it must be large. */
export async function layoutFaults(wanted?: Box): Promise<string[]> {
  const ending = document.getAnimations().filter(({ effect }) => effect?.getTiming().iterations !== Infinity)
  await Promise.allSettled(ending.map(({ finished }) => finished))
  // The card rearranges itself in the frame after a resize, and WebKit photographs the last frame that it drew.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame)

  const SLACK = 1.1
  const faults = new Set<string>()
  const check = (isRight: boolean, fault: string) => isRight || faults.add(fault)
  const all = (selector: string, root: ParentNode = document) =>
    [...root.querySelectorAll<HTMLElement>(selector)].filter(
      (element) => element.getClientRects().length && getComputedStyle(element).visibility === 'visible',
    )
  const boxOf = (element: Element) => element.getBoundingClientRect()
  const sizeOf = ({ width, height }: Box) => `${Math.round(width)}×${Math.round(height)}`
  const isNear = (a: number, b: number) => Math.abs(a - b) <= SLACK
  const spans = (outer: DOMRect, inner: DOMRect) =>
    inner.left >= outer.left - SLACK && inner.right <= outer.right + SLACK
  const holds = (outer: DOMRect, inner: DOMRect) =>
    spans(outer, inner) && inner.top >= outer.top - SLACK && inner.bottom <= outer.bottom + SLACK
  /** Negative where they overlap. */
  const gapBetween = (a: DOMRect, b: DOMRect) =>
    Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom)

  const view = new DOMRect(0, 0, innerWidth, innerHeight)
  const [root] = all('[data-puzzle]').reverse()
  const card = boxOf(root)
  check(holds(view, card), 'the card leaves the window')
  check(
    wanted ? sizeOf(card) === sizeOf(wanted) : card.height > view.height * 0.6,
    `the card is ${sizeOf(card)}`,
  )
  for (const dialog of all('dialog')) {
    check(
      holds(boxOf(dialog), card) && boxOf(dialog).height < card.height + 60,
      'the dialog does not fit its card',
    )
  }

  const boards = all('.pw-well [role=grid]')
  for (const board of boards) {
    const [box, room] = [boxOf(board), boxOf(board.closest('.pw-well') ?? board)]
    check(holds(card, box) && holds(room, box), 'the board is cut off')
    check(isNear(box.width, room.width) || isNear(box.height, room.height), 'the board leaves room unused')
    check(
      Math.max(box.width, box.height) > Math.min(card.width, card.height) * 0.3,
      `the board is ${sizeOf(box)}`,
    )
    const cells = all('[role=gridcell]', board).map(boxOf)
    for (const cell of cells) {
      check(holds(box, cell), 'a cell is outside the board')
      check(isNear(cell.width, cells[0].width) && isNear(cell.height, cells[0].height), 'the cells differ')
      check(Math.abs(cell.width - cell.height) < 2.5, `a cell is ${sizeOf(cell)}`)
    }
  }

  for (const keypad of all('[data-keypad]')) {
    const box = boxOf(keypad)
    const keys = all('button', keypad).map(boxOf)
    for (const key of keys) {
      check(holds(box, key), 'a key is outside the keypad')
      check(key.width >= 14 && key.height >= 20, `a key is ${sizeOf(key)}`)
    }
    if (keypad.dataset.keypad === 'docked') continue
    const cell = boxOf(all('[aria-selected=true]')[0])
    const gap = gapBetween(box, cell)
    // It stands clear of the cell's box too, which is up to three more cells wide.
    check(gap > 0 && gap < cell.width * 3 + 20, `the keypad is ${gap} px from its cell`)
    check(holds(view, box), 'the keypad leaves the window')
    const rows = new Map(keys.map((key) => [Math.round(key.top), key.height]))
    const needed = [...rows.values()].reduce((sum, height) => sum + height + 6, 14)
    check(box.height <= needed, `the keypad is stretched to ${sizeOf(box)}`)
  }

  for (const panel of all('[role=dialog]')) {
    const box = boxOf(panel)
    check(holds(card, box), 'the panel is cut off')
    if (panel.matches('.pw-result')) {
      // The smallest card cannot show both, and there the result comes first.
      for (const board of card.height > 300 ? boards : [])
        check(gapBetween(boxOf(board), box) > -SLACK, 'the result hides the board')
      const body = boxOf(all('.pw-panel-body', panel)[0])
      for (const part of all('dl > :first-child, input', panel))
        check(holds(body, boxOf(part)), 'the time or the name is out of sight')
    } else {
      check(box.width > card.width * 0.6 && box.height > card.height * 0.6, `the panel is ${sizeOf(box)}`)
    }
    for (const body of all('.pw-panel-body', panel)) {
      check(holds(box, boxOf(body)), "the panel's body is cut off")
      for (const part of all(':scope > *', body)) check(spans(box, boxOf(part)), 'the panel is too narrow')
    }
  }

  for (const control of all('button, input, select, textarea', root)) {
    if (control.closest('[data-keypad=floating]')) continue
    const name = control.dataset.action ?? control.ariaLabel ?? control.textContent.trim()
    const box = boxOf(control)
    const scroller = control.closest('.pw-panel-body, .pw-words, .pw-scroll')
    check(scroller ? spans(boxOf(scroller), box) : holds(card, box), `"${name}" is cut off`)
    if (control.closest('[role=dialog]')) continue
    for (const board of boards) check(gapBetween(boxOf(board), box) > -SLACK, `"${name}" covers the board`)
  }
  return [...faults]
}
