import type { Action, Rules } from './rules.js'
import { createSession } from './session.js'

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
  const frames = [{ at: 0, state: session.state }]
  for (const action of log) {
    const before = session.state
    session.append(action)
    if (session.state !== before) frames.push({ at: action.at, state: session.state })
  }
  return frames
}
