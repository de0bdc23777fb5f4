import type { StoredClock } from '@puzzle-widgets/core/internal/saves'

/** Hands a game's clock straight to the browser's other tabs, since the player may be there before a backend is. */
export function openClockChannel(onClock: (gameId: string, clock: StoredClock) => void) {
  if (!globalThis.document || typeof BroadcastChannel === 'undefined') return undefined
  const channel = new BroadcastChannel('puzzle-widgets-clock')
  channel.onmessage = ({ data }) => onClock(data.gameId, data.clock)
  return {
    send: (gameId: string, clock: StoredClock) => channel.postMessage({ gameId, clock }),
    close: () => channel.close(),
  }
}
