import { PuzzleError } from '@puzzle-widgets/core'
import { quote } from '@puzzle-widgets/core/internal'
import type { RaceRequests } from '@puzzle-widgets/core/internal/race'
import type { Context } from '../context.js'
import { COSTS } from '../pace.js'
import { daily, resumeDaily } from '../rooms/daily.js'
import { log, play } from '../rooms/playing.js'
import { finish, giveUp, ready } from '../rooms/racing.js'
import { create, join, leave, look, resume, stepAway } from '../rooms/seating.js'
import { leaderboard } from '../scores/leaderboard.js'
import { today } from '../scores/player-day.js'
import { standings } from '../scores/standings.js'
import { tokenExpired } from '../sign-in/tokens.js'
import type { Visitor } from '../visitor.js'
import { parse, requestSchemas, type RequestName, type RequestOf } from './messages.js'

const HANDLERS: {
  [Name in RequestName]: (
    context: Context,
    visitor: Visitor,
    request: RequestOf<Name>,
  ) => Promise<ReturnType<RaceRequests[Name]>>
} = {
  create,
  join,
  open: join,
  look,
  resume,
  daily,
  resumeDaily,
  leave,
  stepAway,
  ready,
  play,
  log,
  finish,
  giveUp,
  leaderboard,
  standings,
  today,
}

/** The rate that a request counts against, and what it is charged. */
const KINDS = {
  move: { rate: 'play', cost: COSTS.move },
  table: { rate: 'leaderboard', cost: COSTS.table },
  other: { rate: 'request', cost: COSTS.request },
} as const

function kindOf(name: unknown) {
  if (name === 'play' || name === 'log') return KINDS.move
  return name === 'leaderboard' || name === 'standings' ? KINDS.table : KINDS.other
}

const isRequestName = (name: unknown): name is RequestName =>
  typeof name === 'string' && Object.hasOwn(HANDLERS, name)

/** Its result makes every check of a request that needs no database, and returns the work that is left. */
export function createRequestReader(context: Context) {
  const schemas = requestSchemas(context.config.games)

  function bind<Name extends RequestName>(visitor: Visitor, name: Name, input: unknown) {
    const request = parse(schemas[name], input, `The "${name}" request`)
    return async () => {
      context.pace.sockets.charge(visitor.player.id, kindOf(name).cost)
      return HANDLERS[name](context, visitor, request)
    }
  }

  return (visitor: Visitor, name: unknown, input: unknown): (() => Promise<unknown>) => {
    context.limiters[kindOf(name).rate].take(visitor.player.id)
    if (context.clock.now() >= visitor.player.expiresAt) throw tokenExpired()
    if (!isRequestName(name))
      throw new PuzzleError('invalid-message', `There is no request called ${quote(name)}.`)
    return bind(visitor, name, input)
  }
}
