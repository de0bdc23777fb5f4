// What the race cards and the server say to each other.

export type { RaceErrorCode } from '../game/errors.js'
export {
  RACE_LIMITS,
  RACE_PATH,
  RACE_PROTOCOL,
  type Credentials,
  type Leaderboard,
  type RaceEvents,
  type RaceIntent,
  type Racer,
  type RaceReply,
  type RaceRequests,
  type RaceSettings,
  type Refusal,
  type RoomView,
  type Seat,
  type Standing,
} from '../race/protocol.js'
export { parseRaceSettings } from '../race/settings.js'
