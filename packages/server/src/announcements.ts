import type { RoomView } from '@puzzle-widgets/core/internal/race'
import type { Progress } from './rooms/progress-relay.js'

/** What players are told of a change. `room` is the room's id. */
export type Announcement =
  | { type: 'room'; room: string; view: RoomView }
  | { type: 'progress'; room: string; update: Progress }
  | { type: 'closed'; room: string; code: string }
  /** The player left in another tab. */
  | { type: 'unseated'; room: string; code: string; socket: string }
  | { type: 'scores'; team: string; game: string }

export type Announce = (announcement: Announcement) => void
