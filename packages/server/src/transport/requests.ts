import { PuzzleError } from '@puzzle-widgets/core'
import { quote } from '@puzzle-widgets/core/internal'
import type { RaceRequests } from '@puzzle-widgets/core/internal/race'
import type { Context } from '../context.js'
import { daily, resumeDaily } from '../rooms/daily.js'
import { play } from '../rooms/playing.js'
import { finish, giveUp, ready } from '../rooms/racing.js'
import { create, join, leave, resume } from '../rooms/seating.js'
import { leaderboard } from '../scores/leaderboard.js'
import type { Visitor } from '../visitor.js'
import { tokenExpired } from './identity.js'
import { parse, requestSchemas, type RequestName, type RequestOf } from './messages.js'

const HANDLERS: {
  [Name in RequestName]: (
    context: Context,
    visitor: Visitor,
    request: RequestOf<Name>,
  ) => Promise<ReturnType<RaceRequests[Name]>>
} = { create, join, open: join, resume, daily, resumeDaily, leave, ready, play, finish, giveUp, leaderboard }

const isRequestName = (name: unknown): name is RequestName =>
  typeof name === 'string' && Object.hasOwn(HANDLERS, name)

/** Its result makes every check of a request that needs no database, and returns the work that is left. */
export function createRequestReader(context: Context) {
  const schemas = requestSchemas(context.config.games)

  function bind<Name extends RequestName>(visitor: Visitor, name: Name, input: unknown) {
    const request = parse(schemas[name], input, `The "${name}" request`)
    return async () => HANDLERS[name](context, visitor, request)
  }

  return (visitor: Visitor, name: unknown, input: unknown): (() => Promise<unknown>) => {
    context.limiters[name === 'play' || name === 'leaderboard' ? name : 'request'].take(visitor.player.id)
    if (context.clock.now() >= visitor.player.expiresAt) throw tokenExpired()
    if (!isRequestName(name))
      throw new PuzzleError('invalid-message', `There is no request called ${quote(name)}.`)
    return bind(visitor, name, input)
  }
}
