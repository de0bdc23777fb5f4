// What the race cards and the server say to each other.

export type { HttpErrorCode, RaceErrorCode } from '../game/errors.js'
export {
  RACE_LIMITS,
  RACE_PATH,
  RACE_PROTOCOL,
  SERVER_PATH,
  type Credentials,
  type RaceEvents,
  type RaceIntent,
  type Racer,
  type RaceReply,
  type RaceRequests,
  type Refusal,
  type RoomView,
  type Seat,
  type Welcome,
} from '../race/protocol.js'
export {
  CONTEST_PERIODS,
  type Attempt,
  type ContestPeriod,
  type Leaderboard,
  type PlayerDay,
  type Standing,
  type Standings,
} from '../race/contest.js'
export { parseRaceSettings, type RaceSettings } from '../race/settings.js'
