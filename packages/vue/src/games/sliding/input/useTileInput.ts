import type { SlidingPuzzle, SlidingState } from '@puzzle-widgets/core'
import { tileGoing, type Direction } from '@puzzle-widgets/core/internal/sliding'
import { computed, ref, watch } from 'vue'
import { shake } from '../../../browser/motion.js'
import { hasModifier, isShortcut } from '../../../browser/keys.js'
import type { BoardContext } from '../../../game/board-context.js'
import { createCursor } from '../../../grid/cursor.js'
import type { TileControls } from '../board/view.js'
import { useSlidingText } from '../messages/board.js'
import { useTileGestures } from './useTileGestures.js'

const ARROWS: Record<string, Direction | undefined> = {
  ArrowUp: 'U',
  ArrowDown: 'D',
  ArrowLeft: 'L',
  ArrowRight: 'R',
}

/** By position, so that the four keep their shape on any keyboard. */
const WASD: typeof ARROWS = { KeyW: 'U', KeyS: 'D', KeyA: 'L', KeyD: 'R' }

interface PlayedTiles {
  id(): string | undefined
  board(): SlidingPuzzle | undefined
  isPlayable(): boolean
  play(tile: number): boolean
  /** Starts the next game. A race has none to start. */
  shuffle?(): unknown
  mayShuffle?(): boolean
  /** True by default. Otherwise the arrow keys move the focus. */
  arrowsSlide?(): boolean
  movesOnHover?(): boolean
}

export type TileInput = ReturnType<typeof useTileInput>

/** Turns gestures and keys into moves, and says so when a tile cannot go. */
export function useTileInput(game: PlayedTiles, { focus, language, say }: BoardContext) {
  const { board, isPlayable, arrowsSlide = () => true, movesOnHover = () => false } = game
  const t = useSlidingText(language)
  const gap = computed(() => board()?.tiles.indexOf(0) ?? 0)
  const cursor = createCursor(focus, ref(gap.value))

  function play(tile: number): boolean {
    if (!game.play(tile)) return false
    const { direction } = board() as Partial<SlidingState>
    if (direction) say(() => t('moved', { tile, direction: t(direction) }), 'spoken')
    return true
  }

  function push(cell: number): void {
    const tile = board()?.tiles[cell]
    if (!tile || !isPlayable() || play(tile)) return
    shake(focus.cellAt(cell)?.firstElementChild)
    say(() => t('blocked', { tile }))
  }

  function swipe(direction: Direction): void {
    const shown = board()
    if (!shown || !isPlayable()) return
    const tile = tileGoing(shown, direction)
    if (tile) play(tile)
    else say(() => t('nothingToMove', { direction: t(direction) }))
  }

  function onShuffleKey(event: KeyboardEvent): boolean {
    if (!game.shuffle || game.mayShuffle?.() === false || !isShortcut(event, 'n')) return false
    game.shuffle()
    return true
  }

  function onKey(event: KeyboardEvent): boolean {
    if (!board()) return false
    const direction =
      !hasModifier(event) && (WASD[event.code] ?? (arrowsSlide() && !event.shiftKey && ARROWS[event.key]))

    if (direction) swipe(direction)
    else if (cursor.isTapKey(event)) push(cursor.tabStop())
    else return cursor.onKey(event) || onShuffleKey(event)
    return true
  }

  const { drag, listeners } = useTileGestures({
    board: () => board() as SlidingPuzzle,
    cellAt: focus.cellAt,
    enabled: isPlayable,
    movesOnHover,
    push,
    swipe,
  })

  // The tab stop follows the gap, which is where the next move starts.
  watch([gap, game.id], ([cell, id], [, idBefore]) => {
    if (arrowsSlide() || id !== idBefore) cursor.moveTo(cell)
  })

  return {
    board,
    controls: computed((): TileControls => ({
      cursor,
      enabled: isPlayable(),
      keysHelp: t(arrowsSlide() ? 'keysSlide' : 'keysFocus'),
      drag: drag.value,
    })),
    boardListeners: listeners,
    onKey,
    onShuffleKey,
  }
}
