import type { Identity } from './sign-in/identity.js'
import type { RaceSocket } from './transport/socket.js'

/** One connection. */
export interface Visitor {
  socket: RaceSocket
  player: Identity
  /** The id of the room in which it last took a seat. */
  room?: string
  /** That room's code. It outlasts the seat, so that the player can return to a room that closed behind them. */
  lastCode?: string
}
