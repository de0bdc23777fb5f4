import type { Difficulty, PuzzleError } from '@puzzle-widgets/core'
import { invalidOption, oneOf } from '@puzzle-widgets/core/internal'
import type { CardProps } from '../card/setUpCard.js'
import type { WithDefaults } from '../game/defaults.js'
import { listGames, namesOf } from '../games/app-games.js'
import { checkStorageProps, type StorageProps } from '../storage/options.js'

export interface ConnectionProps extends CardProps, StorageProps {
  /** The race server's URL. Defaults to the page's own origin. */
  server?: string
  /** The token that your backend signed, or a function that gets a fresh one for each connection. */
  token?: string | (() => string | Promise<string>)
  /** A guest's name, used when there is no token. Without it, the player is asked for one. */
  userName?: string
  /** The name of the one game to offer. By default, every game that the server races is. */
  game?: string
  /** What is picked first in a Sudoku. By default the player chooses. */
  input?: 'cell-first' | 'digit-first'
}

export interface RaceProps extends ConnectionProps {
  /** The level that a new room starts with, in a game that has levels. */
  difficulty?: Difficulty
  /** The size that a new room starts with. Each game has its own default. */
  size?: number
  /** The rules that a new room starts with, in a game that has variants. */
  variant?: string
  /** Never makes the room that `room` names. For a code that comes from a link. */
  joinOnly?: boolean
  /** Makes the link that invites others to a room. Without it, only the code is offered. */
  inviteUrl?: (invitation: { game: string; room: string }) => string
}

export interface RaceCompleteEvent {
  game: string
  room: string
  /** From 1. */
  place: number
  /** Milliseconds on the server's clock. */
  elapsed: number
  /** The date, if it was the team's daily puzzle. */
  daily?: string
}

export interface RaceEmits {
  /** The server accepted the player's finish. */
  (name: 'complete', event: RaceCompleteEvent): void
  /** A prop is wrong, or the server refused something or cannot be reached. */
  (name: 'error', event: PuzzleError): void
}

export function serverUrl(server = '/'): URL {
  try {
    const url = new URL(server, globalThis.location?.href ?? 'http://localhost')
    if (typeof server === 'string' && /^(http|ws)s?:$/.test(url.protocol)) return url
  } catch {
    // Reported below, like any other bad URL.
  }
  throw invalidOption('server', server, 'https://…, http://…, /…')
}

export function checkConnectionProps(props: WithDefaults<ConnectionProps>): void {
  serverUrl(props.server)
  checkStorageProps(props)
  const names = namesOf(listGames(props))
  if (props.game !== undefined) oneOf('game', props.game, names)
  if (props.input !== undefined) oneOf('input', props.input, ['cell-first', 'digit-first'])
  if (!['undefined', 'string', 'function'].includes(typeof props.token)) {
    throw invalidOption('token', props.token, 'string, function')
  }
}
