import { PuzzleError } from '@puzzle-widgets/core'
import type { Refusal } from '@puzzle-widgets/core/internal/race'
import type { RaceLogger } from '../options.js'

/** The same words for every cause, so that they tell nothing of the database. */
export const serverError = () => new PuzzleError('server-error', 'The server failed. Its log has the cause.')

export const tooManyInHand = (limit: number) =>
  new PuzzleError('rate-limited', 'Too many requests are waiting for their replies.', { limit })

/** What a client is told of an error. Any but a `PuzzleError` goes to the log instead. */
export function refusalOf(logger: RaceLogger, error: unknown, request: unknown): Refusal {
  if (!(error instanceof PuzzleError)) logger.error({ err: error, request }, 'request failed')
  const { code, message, details } = error instanceof PuzzleError ? error : serverError()
  return { code, message, details }
}
