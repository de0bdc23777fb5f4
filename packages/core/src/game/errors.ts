/** What went wrong. Codes are stable, and docs/core.md lists the details that each one carries. */
export type PuzzleErrorCode =
  | 'invalid-option'
  | 'invalid-puzzle'
  | 'invalid-character'
  | 'invalid-tiles'
  | 'invalid-move'
  | 'wrong-cell-count'
  | 'input-too-large'
  | 'no-solution'
  | 'multiple-solutions'
  | 'unsolvable'
  | 'already-solved'
  | 'unreachable-blanks'
  | 'unavailable-level'
  | 'unavailable-technique'
  | 'search-limit'
  | 'load-failed'
  | 'storage-failed'
  | 'unreadable-entry'
  | 'invalid-backup'
  | 'invalid-result'
  | RaceErrorCode
  | HttpErrorCode

/** The codes that only the server's store and administration have. */
export type HttpErrorCode = 'forbidden' | 'not-found' | 'store-full'

/** The codes that only races have. */
export type RaceErrorCode =
  | 'connection-failed'
  | 'origin-refused'
  | 'unsupported-protocol'
  | 'unauthorized'
  | 'token-expired'
  | 'invalid-message'
  | 'rate-limited'
  | 'server-full'
  | 'unavailable-game'
  | 'missing-game'
  | 'room-not-found'
  | 'room-full'
  | 'too-many-rooms'
  | 'too-many-moves'
  | 'not-racing'
  | 'still-racing'
  | 'out-of-step'
  | 'not-solved'
  | 'already-finished'
  | 'server-error'

export interface PuzzleErrorDetails {
  /** The line of the text, from 1. */
  line?: number
  /** The row of the board, from 1. Several may share a line. */
  row?: number
  /** The cells at fault, as indexes in reading order. */
  cells?: number[]
  /** The option or prop at fault. */
  option?: string
  /** The offending value, as short text. */
  value?: string
  /** The values that would have been accepted, as short text. */
  expected?: string
  /** How many cells or tiles were found. */
  count?: number
  /** The bound that was passed. */
  limit?: number
  /** The position of the offending move in its list, from 0. */
  index?: number
  missing?: number[]
  repeated?: number[]
  outOfRange?: number[]
  inversions?: number
  /** Why a text was refused, as a stable name. */
  reason?: string
  /** The rules of a puzzle that cannot be played, as its text calls them. */
  rule?: string
  /** The stored entries at fault. */
  keys?: string[]
}

export class PuzzleError extends Error {
  override readonly name = 'PuzzleError'
  readonly code: PuzzleErrorCode
  readonly details: PuzzleErrorDetails

  constructor(code: PuzzleErrorCode, message: string, details: PuzzleErrorDetails = {}) {
    super(message)
    this.code = code
    this.details = details
  }
}
