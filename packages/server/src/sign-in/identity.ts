import { createHmac } from 'node:crypto'
import { RACE_LIMITS } from '@puzzle-widgets/core/internal/race'
import * as v from 'valibot'
import { createCache, loadOnce } from '../cache.js'
import { LIMITS, TIMES } from '../limits.js'
import type { Config } from '../options.js'
import type { Clock } from '../time/clock.js'
import { parse, text } from '../transport/messages.js'
import { createVerifier, tokenExpired, unauthorized } from './tokens.js'

export interface Identity {
  id: string
  name: string
  /** As stored: `team:<name>`, `<league>:<name>` in an organisation, or `guests`. Rooms belong to it. */
  team: string
  /** Those who share daily puzzles and standings: `org:<id>`, or else the team alone. */
  league: string
  /** The host's own id. A guest has none. */
  sub?: string
  isAdmin: boolean
  expiresAt: number
}

export type User = Identity & { sub: string }

export type SignIn = ReturnType<typeof createSignIn>

export const hasOrg = ({ team, league }: Identity): boolean => team !== league

export const nameOfTeam = (team: string): string => team.replace(/^(team|org:[^:]+):/, '')

const GUEST = v.object({
  key: text(LIMITS.idLength),
  name: v.pipe(v.string(), v.trim(), text(RACE_LIMITS.nameLength)),
})

/** The salt is the database's own, so that ids reveal nothing and survive a change of secret. */
export function createSignIn(config: Config, salt: string, clock: Clock) {
  const verify = createVerifier(config)
  // Every request to the store brings a token, and checking one costs more than the request does.
  const checked = createCache<Promise<User>>(clock, TIMES.checkedToken)
  const idOf = (...parts: string[]) =>
    createHmac('sha256', salt).update(JSON.stringify(parts)).digest('base64url').slice(0, 22)

  /** In an organisation, a person stays the same when they move to another team. */
  const idIn = (league: string, sub: string) =>
    idOf(league.startsWith('org:') ? 'member' : 'user', league.replace(/^\w+:/, ''), sub)

  async function readToken(token: string): Promise<User> {
    const { org, team: name, ...user } = await verify(token, clock.now())
    const league = org === undefined ? `team:${name}` : `org:${idOf('org', org)}`
    const team = org === undefined ? league : `${league}:${name}`
    return { ...user, id: idIn(league, user.sub), team, league }
  }

  return {
    idIn,
    prune: checked.prune,
    async user(token: unknown): Promise<User> {
      if (typeof token !== 'string') throw unauthorized('The token must be a string.')
      const user = await loadOnce(checked, token, () => readToken(token))
      if (clock.now() >= user.expiresAt) throw tokenExpired()
      return user
    },
    guest(credentials: unknown): Identity {
      if (!config.guests) throw unauthorized('This server takes no guests. Connect with a token.')
      if (credentials == null) throw unauthorized('Connect with a token, or with a name as a guest.')
      const { key, name } = parse(GUEST, credentials, 'The guest')
      const team = 'guests'
      return { id: idOf('guest', key, name), name, team, league: team, isAdmin: false, expiresAt: Infinity }
    },
  }
}
