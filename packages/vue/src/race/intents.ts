import type { Intent } from '@puzzle-widgets/core'
import type { RaceIntent } from '@puzzle-widgets/core/internal/race'

/** A part of a session's log as the server takes it, without the times. */
export function intentsOf(log: readonly Intent<unknown>[], from: number, to: number): RaceIntent[] {
  const bare = (action: Intent<unknown>) =>
    action.type === 'move' ? { type: action.type, move: action.move } : { type: action.type }
  return log.slice(from, to).map(bare) as RaceIntent[]
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || !value || Array.isArray(value)) return value
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
}

/** The server stores its own copy of each move, whose fields may come in another order. */
export const areSameIntents = (ours: RaceIntent[], theirs: RaceIntent[]): boolean =>
  JSON.stringify(ours, withSortedKeys) === JSON.stringify(theirs, withSortedKeys)
