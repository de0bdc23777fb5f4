import { PuzzleError, type PuzzleErrorDetails } from '../game/errors.js'
import { quote } from '../game/options.js'

/** The `reason` of an `invalid-result` error. */
type Reason =
  | 'malformed'
  | 'unknown-game'
  | 'wrong-game'
  | 'wrong-date'
  | 'wrong-settings'
  | 'wrong-puzzle'
  | 'wrong-level'
  | 'wrong-outcome'
  | 'wrong-figure'
  | 'impossible-time'

export const refusal = (reason: Reason, message: string, details?: PuzzleErrorDetails): PuzzleError =>
  new PuzzleError('invalid-result', message, { ...details, reason })

/** For one field of the result. */
export function wrongField(reason: Reason, option: string, posted: unknown, expected: string): PuzzleError {
  const value = quote(posted)
  const message = `The result's ${option} cannot be ${value}. Expected: ${expected}.`
  return refusal(reason, message, { option, value, expected })
}

export const tooLarge = (limit: number, what: string): PuzzleError =>
  new PuzzleError('input-too-large', `A result may have up to ${limit} ${what}.`, { limit })
