import type { RaceEvents } from '@puzzle-widgets/core/internal/race'

export type Progress = Parameters<RaceEvents['progress']>[0]

export type ProgressRelay = ReturnType<typeof createProgressRelay>

/** In real time, also in tests. */
export const PERIOD_MS = 200

/**
 * Coalesces progress, since each update goes to a whole room. A player's first in a period is sent at once.
 * Of any more, only the last is sent, as the period ends.
 */
export function createProgressRelay(send: (room: string, update: Progress) => void) {
  /** By room, the players heard of in this period, each with the update that is held back, if any. */
  let rooms = new Map<string, Map<string, Progress | undefined>>()
  let timer: NodeJS.Timeout | undefined

  function add(room: string, update: Progress): void {
    const players = rooms.get(room) ?? new Map<string, Progress | undefined>()
    const mustWait = players.has(update.player)
    rooms.set(room, players.set(update.player, mustWait ? update : undefined))
    timer ??= setTimeout(endPeriod, PERIOD_MS).unref()
    if (!mustWait) send(room, update)
  }

  function endPeriod(): void {
    const ended = rooms
    rooms = new Map()
    timer = undefined
    for (const [room, players] of ended) for (const update of players.values()) if (update) add(room, update)
  }

  return {
    add,
    /** Call before any other news of a room, which an older update must not follow. */
    flush(room: string): void {
      for (const update of rooms.get(room)?.values() ?? []) if (update) send(room, update)
      rooms.delete(room)
    },
  }
}
