import type { PuzzleError, SlidingPuzzle, Sudoku, SudokuMove } from '@puzzle-widgets/core'
import type { PublicProps } from 'vue'
import type { CompleteEvent, EndEvent, MoveEvent, StartEvent } from '../game/events.js'
import type {
  PuzzleGame,
  PuzzleHub,
  PuzzleLauncher,
  PuzzleLeaderboard,
  PuzzleRecords,
  SlidingPuzzleWidget,
  SudokuSolver,
  SudokuWidget,
} from '../index.js'

export const GAME_METHODS = [
  'newGame',
  'undo',
  'redo',
  'hint',
  'focus',
  'askNewGame',
  'toggleFullscreen',
  'toggleNotes',
  'togglePreview',
] as const
export const GAME_STATE = [
  'status',
  'progress',
  'canUndo',
  'canRedo',
  'canHint',
  'notesMode',
  'previewing',
] as const

type Widget = abstract new (...args: never) => { $props: object }

/** A component's own props, writable, without its listeners. */
type Properties<W extends Widget, Props = InstanceType<W>['$props']> = {
  -readonly [Name in keyof Props as Exclude<Name, keyof PublicProps | `on${string}`>]: Props[Name]
}

interface Listening<Details> {
  addEventListener<Type extends keyof Details>(
    type: Type,
    listener: (event: CustomEvent<Details[Type]>) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void
  removeEventListener<Type extends keyof Details>(
    type: Type,
    listener: (event: CustomEvent<Details[Type]>) => unknown,
    options?: boolean | EventListenerOptions,
  ): void
}

type WidgetElement<W extends Widget, Details = unknown> = Listening<Details & { error: PuzzleError }> &
  Properties<W> &
  HTMLElement

interface PlayDetails<Puzzle, Move> {
  start: StartEvent<Puzzle>
  move: MoveEvent<Move>
  complete: CompleteEvent<Puzzle>
  end: EndEvent<Puzzle>
}

type GameDetails<Puzzle, Move> = PlayDetails<Puzzle, Move> & { 'update:paused': boolean }
type TileDetails<Puzzle, Move> = PlayDetails<Puzzle, Move> & { 'update:open': boolean }

type GameElement<W extends Widget, Puzzle, Move> = WidgetElement<W, GameDetails<Puzzle, Move>> &
  Pick<InstanceType<W>, ((typeof GAME_METHODS)[number] | (typeof GAME_STATE)[number]) & keyof InstanceType<W>>

export interface Elements {
  'puzzle-game': GameElement<typeof PuzzleGame, unknown, unknown>
  'sudoku-widget': GameElement<typeof SudokuWidget, Sudoku, SudokuMove>
  'sliding-puzzle-widget': GameElement<typeof SlidingPuzzleWidget, SlidingPuzzle, number>
  'sudoku-solver': WidgetElement<typeof SudokuSolver, { play: { puzzle: Sudoku } }>
  'puzzle-records': WidgetElement<typeof PuzzleRecords, PlayDetails<unknown, unknown>>
  'puzzle-hub': WidgetElement<typeof PuzzleHub, TileDetails<unknown, unknown>>
  // A listener that names no type gets those of the two widgets. One may name any game's.
  'puzzle-launcher': Listening<TileDetails<Sudoku | SlidingPuzzle, SudokuMove | number>> &
    WidgetElement<typeof PuzzleLauncher, TileDetails<never, never>>
  'puzzle-leaderboard': WidgetElement<typeof PuzzleLeaderboard>
}
