import type { Attempt, RaceEvents, RoomView } from '@puzzle-widgets/core/internal/race'
import type { Progress } from './rooms/progress-relay.js'

/** What players are told of a change. `room` is the room's id. */
export type Announcement =
  | { type: 'room'; room: string; view: RoomView }
  | { type: 'progress'; room: string; update: Progress }
  | { type: 'closed'; room: string; code: string }
  /** The player left in another tab. */
  | { type: 'unseated'; room: string; code: string; socket: string }
  /** `socket` made the moves, and the player's other windows are told. */
  | { type: 'moved'; player: string; socket: string; batch: Parameters<RaceEvents['moved']>[0] }
  | { type: 'attempt'; player: string; attempt: Attempt }
  | { type: 'scores'; league: string; game: string; date: string }
  | { type: 'erased'; league: string; player: string }

export type Announce = (announcement: Announcement) => void
