import { rootOf } from '../browser/tree.js'

/** A place on the board, as shares of its width and height. */
export type Spot = [across: number, down: number]

/** Along both diagonals, so that a strip left open in either direction has one. */
const SPOTS = [0.5, 0.05, 0.28, 0.72, 0.95].flatMap((down): Spot[] => [
  [down, down],
  [1 - down, down],
])
/** The board, and what a card lays over it as part of play. */
const PLAY = '[role=grid], .pw-over, .pw-keypad'
/** We cannot tell how much shows through a picture, so it counts as half clear. */
const PICTURE = 'img, video, canvas, iframe'

/** Like `contains`, through shadow roots. */
function holds(outer: Element, inner: Element): boolean {
  const { host } = rootOf(inner) as Partial<ShadowRoot>
  return outer.contains(inner) || (!!host && holds(outer, host))
}

/** A computed colour ends in its alpha, unless that is 1. */
const alphaOf = (colour: string) => Number(/(?:^rgba.*,|\/) ([\d.e-]+)\)$/.exec(colour)?.[1] ?? 1)

/** How much of the board an element over it hides, from 0 to 1. */
function strengthOf(layer: Element, board: Element): number {
  if (rootOf(layer).fullscreenElement === layer) return 1
  const { backgroundColor, backgroundImage } = getComputedStyle(layer)
  const hasPicture = backgroundImage !== 'none' || layer.matches(PICTURE)
  let strength = Math.max(alphaOf(backgroundColor), hasPicture ? 0.5 : 0)
  for (let box: Element | null = layer; box && !holds(box, board); box = box.parentElement)
    strength *= Number(getComputedStyle(box).opacity)
  return strength
}

/** A custom element stands in a hit test for all that its shadow root has there. */
function withInsides(layer: Element, x: number, y: number): Element[] {
  const { shadowRoot } = layer
  const insides = shadowRoot?.elementsFromPoint(x, y).filter((inside) => rootOf(inside) === shadowRoot)
  return [layer, ...(insides ?? []).flatMap((inside) => withInsides(inside, x, y))]
}

/** Whether keys go to the game, and not to the page or to a host's dialog in one of the card's slots. */
function hasKeys(root: Element, board: Element): boolean {
  const { activeElement } = rootOf(root)
  return root.contains(activeElement) && activeElement?.closest('dialog')?.contains(board) !== false
}

/**
 * A spot where the player can see and use the board, or none if it is covered. A clear layer never covers it, and an
 * opaque one always. A dimming one does, unless keys still reach the game.
 */
export function findOpenSpot(root: Element, board: Element, spots = SPOTS): Spot | undefined {
  const { left, top, width, height } = board.getBoundingClientRect()
  const takesKeys = hasKeys(root, board)
  const area = board.closest('.pw-play')
  const isPlay = (hit: Element) => hit === area || root.contains(hit.closest(PLAY))
  const hides = (strength: number) => (takesKeys ? strength === 1 : strength > 0)

  function isOpenAt([across, down]: Spot): boolean {
    const [x, y] = [left + across * width, top + down * height]
    // Test environments may have no hit test.
    const stack = rootOf(board).elementsFromPoint?.(x, y)
    if (!stack) return true
    const depth = stack.findIndex(isPlay)
    // A modal dialog or a full screen makes the rest of the page inert, which takes it out of hit tests.
    if (depth < 0) return takesKeys
    return !stack
      .slice(0, depth)
      .filter((layer) => !holds(layer, board))
      .flatMap((layer) => withInsides(layer, x, y))
      .some((layer) => hides(strengthOf(layer, board)))
  }

  return spots.find(isOpenAt)
}
