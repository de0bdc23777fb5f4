import type { SlidingPuzzle, SlidingState } from '@puzzle-widgets/core'
import { tileGoing, type Direction } from '@puzzle-widgets/core/internal'
import { computed, ref, watch, type Ref } from 'vue'
import { cellElement, shake } from '../frame/grid.js'
import { consume, cursorAfter, hasModifier } from '../frame/keys.js'
import type { Card } from '../frame/useCard.js'
import type { Frame } from '../frame/useFrame.js'
import type { Translate } from '../locales/language.js'

const ARROWS: Record<string, Direction | undefined> = {
  ArrowUp: 'U',
  ArrowDown: 'D',
  ArrowLeft: 'L',
  ArrowRight: 'R',
}

interface Tiles {
  game: {
    id: Readonly<Ref<string | undefined>>
    state: Readonly<Ref<SlidingState | undefined>>
    play(tile: number): boolean
  }
  board: Readonly<Ref<SlidingPuzzle | undefined>>
}

interface Context {
  frame: Pick<Frame, 'say'>
  card: Card
  t: Translate<'sliding'>
  arrowsSlide(): boolean
  enabled(): boolean
}

/** Turns pushes and keys into moves, and says so when a tile cannot go. */
export function useTileInput({ game, board }: Tiles, { frame, card, t, arrowsSlide, enabled }: Context) {
  const cursor = ref(0)
  const elementOf = (cell: number) => cellElement(card.root.value, cell)
  const gap = computed(() => board.value?.tiles.indexOf(0) ?? 0)

  function play(tile: number): boolean {
    if (!game.play(tile)) return false
    const direction = game.state.value?.direction
    if (direction) frame.say(() => t('moved', { tile, direction: t(direction) }), 'spoken')
    return true
  }

  function push(cell: number): void {
    const tile = game.state.value?.tiles[cell]
    if (!tile || !enabled() || play(tile)) return
    shake(elementOf(cell)?.firstElementChild)
    frame.say(() => t('blocked', { tile }))
  }

  function slide(direction: Direction): void {
    if (!game.state.value || !enabled()) return
    const tile = tileGoing(game.state.value, direction)
    if (tile) play(tile)
    else frame.say(() => t('nothingToMove', { direction: t(direction) }))
  }

  function onKey(event: KeyboardEvent): void {
    if (!board.value) return
    const isPlain = !hasModifier(event)
    const direction = isPlain && arrowsSlide() && !event.shiftKey && ARROWS[event.key]
    const next = cursorAfter(event, cursor.value, board.value.rows, board.value.cols)
    const activates = isPlain && (event.key === 'Enter' || event.key === ' ')

    if (direction) slide(direction)
    else if (next !== undefined) elementOf(next)?.focus()
    else if (activates && event.target === elementOf(cursor.value)) push(cursor.value)
    else return
    consume(event)
  }

  // The tab stop follows the gap, which is where the next move starts.
  watch([gap, game.id], ([cell, id], [, idBefore]) => {
    if (!arrowsSlide() && id === idBefore) return
    const hadFocus = elementOf(cursor.value)?.matches(':focus')
    cursor.value = cell
    if (hadFocus) elementOf(cell)?.focus({ preventScroll: true })
  })

  return { cursor, push, slide, onKey }
}
