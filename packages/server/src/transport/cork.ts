import type { RaceSocket } from './socket.js'

/**
 * Engine.IO sends the packets that have gathered for a WebSocket with one system call each, and those calls
 * are the largest cost of a move. Corked, a group's progress and its acknowledgement leave together.
 */
export function corkFlushes({ conn }: RaceSocket): void {
  const { socket } = conn.request
  conn.on('flush', () => socket.cork()).on('drain', () => socket.uncork())
}
