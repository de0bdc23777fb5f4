import type { Action, Difficulty, PuzzleError, SlidingPuzzle, Sudoku, SudokuMove } from '@puzzle-widgets/core'
import type { GameStatus } from './status.js'

/** Lets a host write `CompleteEvent<Sudoku>`. For any other game, the type of its moves goes after the puzzle's. */
type MoveOf<Puzzle> = Puzzle extends Sudoku ? SudokuMove : Puzzle extends SlidingPuzzle ? number : unknown

export interface StartEvent<Puzzle> {
  game: string
  puzzle: Puzzle
}

export interface MoveEvent<Move> {
  game: string
  type: 'move' | 'undo' | 'redo'
  /** Absent for undo and redo. */
  move?: Move
  status: GameStatus
  moves: number
  /** Playing time in milliseconds. */
  elapsed: number
}

export interface CompleteEvent<Puzzle, Move = MoveOf<Puzzle>> extends StartEvent<Puzzle> {
  /** The game's own, and its result's. */
  id: string
  /** The player had hints, or had seen the solution before. */
  assisted: boolean
  /** Playing time in milliseconds. */
  elapsed: number
  moves: number
  hints: number
  mistakes: number
  /** The level, where it is known. */
  difficulty?: Difficulty
  /** The date, if it was a daily puzzle. */
  daily?: string
  /** For a daily puzzle: this game's streak after it, in days. Absent if the store could not be read. */
  streak?: number
  /** The widget's `user-id`. */
  userId?: string | number
  /** Only for a puzzle of the hub's server, which has checked it. A win has its `place` among colleagues so far. */
  contest?: { place?: number }
  /** Every action with its time, which `checkResult` replays. */
  log: Action<Move>[]
}

export interface EndEvent<Puzzle, Move = MoveOf<Puzzle>> extends CompleteEvent<Puzzle, Move> {
  outcome: 'won' | 'lost' | 'revealed'
}

export interface SubmitProps {
  /** It is given each `end` payload until it resolves, also after a reload. */
  submit?(ending: EndEvent<unknown>): Promise<unknown>
}

export interface GameCallbacks<Puzzle, Move> {
  onStart?(event: StartEvent<Puzzle>): void
  onMove?(event: MoveEvent<Move>): void
  onComplete?(event: CompleteEvent<Puzzle, Move>): void
  onEnd?(event: EndEvent<Puzzle, Move>): void
  onError?(error: PuzzleError): void
}

export interface GameEmits<Puzzle, Move> {
  /** The first move of a game was made. */
  (name: 'start', event: StartEvent<Puzzle>): void
  /** The board changed, by a move, an undo or a redo. */
  (name: 'move', event: MoveEvent<Move>): void
  /** The game was won. */
  (name: 'complete', event: CompleteEvent<Puzzle, Move>): void
  /** The game was won or lost, or its solution was shown. */
  (name: 'end', event: EndEvent<Puzzle, Move>): void
  /** A prop is wrong, or something failed. */
  (name: 'error', event: PuzzleError): void
}

export function callbacksFor<Puzzle, Move>(emit: GameEmits<Puzzle, Move>): GameCallbacks<Puzzle, Move> {
  return {
    onStart: (event) => emit('start', event),
    onMove: (event) => emit('move', event),
    onComplete: (event) => emit('complete', event),
    onEnd: (event) => emit('end', event),
    onError: (event) => emit('error', event),
  }
}
