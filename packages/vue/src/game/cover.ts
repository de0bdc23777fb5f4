// Finds out, by hit tests, whether something of the host's lies over a board.

import { rootOf } from '../browser/tree.js'

/** A place on the board, as shares of its width and height. */
export type Spot = [across: number, down: number]

/** They lie along both diagonals, so that any uncovered strip of the board, upright or level, holds one. */
const SPOTS = [0.5, 0.05, 0.28, 0.72, 0.95].flatMap((down): Spot[] => [
  [down, down],
  [1 - down, down],
])
/** What a card lays over its board as part of play. */
const OWN_LAYERS = '.pw-over, .pw-keypad'
/** We cannot tell how much shows through a picture, so it counts as half clear. */
const PICTURE = 'img, video, canvas, iframe'

/** Like `contains`, through shadow roots. */
function containsDeep(outer: Element, inner: Element): boolean {
  const { host } = rootOf(inner) as Partial<ShadowRoot>
  return outer.contains(inner) || (!!host && containsDeep(outer, host))
}

/** A computed colour ends in its alpha, unless that is 1. */
const alphaOf = (colour: string) => Number(/(?:^rgba.*,|\/) ([\d.e-]+)\)$/.exec(colour)?.[1] ?? 1)

/** How much of the board an element over it hides, from 0 to 1. */
function opacityOf(layer: Element, board: Element): number {
  if (rootOf(layer).fullscreenElement === layer) return 1
  const { backgroundColor, backgroundImage } = getComputedStyle(layer)
  const hasPicture = backgroundImage !== 'none' || layer.matches(PICTURE)
  let opacity = Math.max(alphaOf(backgroundColor), hasPicture ? 0.5 : 0)
  for (let box: Element | null = layer; box && !containsDeep(box, board); box = box.parentElement)
    opacity *= Number(getComputedStyle(box).opacity)
  return opacity
}

/** A hit test stops at a custom element. This adds what its shadow root has at that point. */
function withShadowContent(layer: Element, x: number, y: number): Element[] {
  const { shadowRoot } = layer
  const inner = shadowRoot?.elementsFromPoint(x, y).filter((each) => rootOf(each) === shadowRoot)
  return [layer, ...(inner ?? []).flatMap((each) => withShadowContent(each, x, y))]
}

/** Whether keys go to the game, and not to the page or to a host's dialog in one of the card's slots. */
function receivesKeys(root: Element, board: Element): boolean {
  const { activeElement } = rootOf(root)
  return root.contains(activeElement) && activeElement?.closest('dialog')?.contains(board) !== false
}

/**
 * A spot where the player can see and use the board, or none if it is covered. A transparent layer never covers it,
 * and an opaque one always does. One in between, such as a dialog's backdrop, does unless keys still reach the game.
 */
export function findUncoveredSpot(root: Element, board: Element, spots = SPOTS): Spot | undefined {
  const { left, top, width, height } = board.getBoundingClientRect()
  const getsKeys = receivesKeys(root, board)
  const playArea = board.closest('.pw-play')
  const isPartOfGame = (hit: Element) =>
    hit === playArea || board.contains(hit) || root.contains(hit.closest(OWN_LAYERS))
  const hidesBoard = (opacity: number) => (getsKeys ? opacity === 1 : opacity > 0)

  function isUncovered([across, down]: Spot): boolean {
    const [x, y] = [left + across * width, top + down * height]
    // Test environments may have no hit test.
    const stack = rootOf(board).elementsFromPoint?.(x, y)
    if (!stack) return true
    const depth = stack.findIndex(isPartOfGame)
    // A modal dialog or a full screen makes the rest of the page inert, which takes it out of hit tests.
    if (depth < 0) return getsKeys
    return !stack
      .slice(0, depth)
      .filter((layer) => !containsDeep(layer, board))
      .flatMap((layer) => withShadowContent(layer, x, y))
      .some((layer) => hidesBoard(opacityOf(layer, board)))
  }

  return spots.find(isUncovered)
}
