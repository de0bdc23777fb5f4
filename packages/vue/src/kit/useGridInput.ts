import { computed, watch } from 'vue'
import type { Message } from '../game/board-context.js'
import { cellOf } from '../grid/cell-elements.js'
import { createCursor, type GridCursor } from '../grid/cursor.js'
import { cellGestures, type DragStep } from '../grid/gestures.js'
import { useBrokenRules, type BrokenRule } from './broken-rules.js'
import type { Play } from './play.js'

/** What a game does with the player's actions. None of the handlers is called unless the board can be played. */
interface GridControls<State> {
  /** A click, a touch, or Enter or Space on the cursor's cell. `isSecond` marks the end of a double tap. */
  tap(cell: number, state: State, isSecond: boolean): void
  rightClick?(cell: number, state: State): void
  drag?(step: DragStep, state: State): void
  /** Also called if the board could no longer be played, and then as cancelled. */
  dragEnd?(isCancelled: boolean): void
  /** Whether a drag follows the pointer to a cell's very edge and beyond the board, as a line or a box must. */
  isExact?: boolean
  /** Says whether it used the key. The arrows, Home and End move the cursor unless it did. */
  key?(event: KeyboardEvent, cell: number, state: State): boolean
  /** Tells a screen reader which keys play. */
  keysHelp?(): string
  /** The rules in a few words. They stand under the board while nothing else does. */
  goal?(): string
  brokenRules?(state: State): BrokenRule[]
}

/** For a `PuzzleGrid`. A game's `useInput` returns it, with anything else that its board needs. */
export interface GridInput<State = unknown> {
  state(): State | undefined
  isSolved(): boolean
  /** The cells of the rules that are marked as broken. */
  brokenCells(): readonly number[]
  /** The cell that has the keyboard's cursor. */
  cursor(): number
  moveCursor(cell: number): void
  /** @private */
  onKey(event: KeyboardEvent): boolean
  /** @private */
  note(): Message | undefined
  /** @private */
  board: { cursor: GridCursor; listeners: object; takesDrags(): boolean; keysHelp?(): string }
}

/** Turns the mouse, touch and keys on a `PuzzleGrid` into calls of the controls. */
export function useGridInput<State>(
  play: Play<State, never>,
  controls: GridControls<State>,
): GridInput<State> {
  const { rightClick, drag, dragEnd, isExact, goal, keysHelp } = controls
  const cursor = createCursor(play.focus)
  const broken = useBrokenRules(play, (state) => controls.brokenRules?.(state) ?? [])
  const brokenCells = computed(() => broken.value.flatMap(({ cells }) => cells))
  const isOpen = () => play.isPlayable() && !play.covered?.value
  /** A drag belongs to the game in which it began. */
  let draggedGame: string | undefined

  function withState<Result>(act: (state: State) => Result): Result | undefined {
    const state = play.state()
    return state !== undefined && isOpen() ? act(state) : undefined
  }

  const tap = (cell: number, isSecond = false) => withState((state) => controls.tap(cell, state, isSecond))

  function onDrag(step: DragStep): void {
    if (step.isFirst) draggedGame = play.id()
    if (draggedGame === play.id()) withState((state) => drag?.(step, state))
  }

  const gestures = cellGestures(cursor, {
    tap: ({ cell, isSecond }) => tap(cell, isSecond),
    drag: drag && onDrag,
    dragEnd: (isCancelled) => dragEnd?.(isCancelled || !isOpen() || draggedGame !== play.id()),
    isExact,
  })

  function contextmenu(event: MouseEvent): void {
    const cell = cellOf(event)
    if (cell === undefined || !isOpen() || !(rightClick ?? drag)) return
    // A long touch has no button. It may be the start of a drag, so it only loses its menu.
    event.preventDefault()
    if (event.button === 2) withState((state) => rightClick?.(cell, state))
  }

  // The next board may be smaller.
  watch(play.id, () => cursor.moveTo(0))

  return {
    state: play.state,
    isSolved: play.isSolved,
    brokenCells: () => brokenCells.value,
    cursor: cursor.tabStop,
    moveCursor: cursor.moveTo,
    onKey(event) {
      if (!cursor.isTarget(event)) return false
      if (withState((state) => controls.key?.(event, cursor.tabStop(), state))) return true
      if (!cursor.isTapKey(event)) return cursor.onKey(event)
      if (!event.repeat) tap(cursor.tabStop())
      return true
    },
    note() {
      if (!play.isPlayable()) return undefined
      return broken.value[0] ? { text: broken.value[0].text, tone: 'error' } : goal && { text: goal }
    },
    board: {
      cursor,
      listeners: { ...gestures, contextmenu },
      takesDrags: () => !!drag && isOpen(),
      keysHelp,
    },
  }
}
