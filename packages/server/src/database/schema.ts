import type { Kysely } from 'kysely'

/** The names are prefixed because a PostgreSQL database may be the host's own. */
export interface Tables {
  puzzle_settings: { name: 'version' | 'salt'; value: string }
  puzzle_rooms: {
    id: string
    team: string
    code: string
    maker: string
    /** The date of a daily attempt, and otherwise empty. */
    daily: string
    /** When the passing of time alone next changes the room. */
    wake_at: number
    /** A `Room`, as JSON. */
    state: string
  }
  /** The present race's accepted intents: a JSON array for each message, the first being number `position`. */
  puzzle_moves: { room: string; player: string; position: number; intents: string }
  puzzle_latest_rooms: { player: string; game: string; room: string }
  puzzle_instances: { id: string; seen_at: number }
  puzzle_connections: { room: string; socket: string; player: string; instance: string }
  puzzle_dailies: { league: string; game: string; date: string; puzzle: string }
  /** Codes that the server gave to rooms, kept so that an old invitation is not taken for a host's name. */
  puzzle_drawn_codes: { team: string; code: string; drawn_at: number }
  /** As at their latest finish. Schema versions 1 and 2 stored only the name, and a guest has no `sub`. */
  puzzle_players: {
    id: string
    name: string
    sub: string | null
    last_league: string | null
    last_team: string | null
    last_daily: string | null
  }
  puzzle_results: {
    race: string
    player: string
    team: string
    league: string
    game: string
    kind: 'race' | 'daily'
    /** The daily puzzle's date, or the date of a race's finish. */
    date: string
    place: number
    elapsed: number
    finished_at: number
    /** 1 if an admin has taken it out of the tables. */
    struck: 0 | 1
  }
  /** `owner` is a player's id, `value` is JSON, and `size` is what the row counts against their limit. */
  puzzle_saves: { owner: string; key: string; size: number; value: string }
  /** The sum of an owner's sizes. */
  puzzle_save_usage: { owner: string; bytes: number }
}

export type Queries = Kysely<Tables>

export interface BusListeners<Message> {
  onMessage(message: Message): void
  /** Some messages may have been missed. */
  onGap(): void
  onError(error: unknown): void
}

/** Carries messages to every instance, the sender included, in the order of their commits. */
export interface Bus<Message> {
  isListening(): boolean
  /** They are sent if the transaction commits, and only then. */
  publish(trx: Queries, messages: readonly Message[]): Promise<void>
  close(): Promise<void>
}

export interface Database {
  queries: Queries
  /** For moves, which must not queue behind a crowd's other requests. */
  express: Queries
  /** Whether other instances may be using it too. */
  shared: boolean
  openBus?<Message extends object>(salt: string, listeners: BusListeners<Message>): Promise<Bus<Message>>
  close(): Promise<void>
}
