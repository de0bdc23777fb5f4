import { checkList } from './options.js'
import { createSession } from './session.js'
import { PuzzleError } from './errors.js'
import type { Action, Rules } from './rules.js'

export interface ReplayFrame<State> {
  at: number
  state: State
}

/** The start, and then every position that a log went through, with its playing time. */
export function replay<Puzzle, State, Move>(
  rules: Rules<Puzzle, State, Move>,
  puzzle: Puzzle,
  log: readonly Action<Move>[],
): ReplayFrame<State>[] {
  const session = createSession(rules, puzzle)
  checkList('log', log)
  const frames = [{ at: 0, state: session.state }]
  for (const [index, action] of log.entries()) {
    if (!Number.isFinite(action?.at))
      throw new PuzzleError('invalid-move', `Action ${index + 1} of the log has no time.`, { index })
    const before = session.state
    session.append(action)
    if (session.state !== before) frames.push({ at: action.at, state: session.state })
  }
  return frames
}
