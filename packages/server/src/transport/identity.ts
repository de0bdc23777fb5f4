import { createHmac } from 'node:crypto'
import { PuzzleError } from '@puzzle-widgets/core'
import { quote } from '@puzzle-widgets/core/internal'
import { RACE_LIMITS, RACE_PROTOCOL } from '@puzzle-widgets/core/internal/race'
import { errors, jwtVerify } from 'jose'
import * as v from 'valibot'
import { LIMITS } from '../limits.js'
import type { Config } from '../options.js'
import { parse, text, UNPRINTABLE } from './messages.js'

export interface Identity {
  id: string
  name: string
  /** As stored: a token's team has a prefix, so that none can name the guests'. */
  team: string
  guest: boolean
  expiresAt: number
}

export const tokenExpired = () =>
  new PuzzleError('token-expired', 'The token has expired. Connect with a new one.')

const unauthorized = (message: string) => new PuzzleError('unauthorized', message)

/** Backends often number their users and teams. */
const hostId = v.pipe(
  v.unknown(),
  v.transform((id) => (Number.isSafeInteger(id) ? String(id) : id)),
  text(LIMITS.idLength),
)

/** A user cannot mend the name in their token, so it is made to fit instead of being refused. */
const fitName = (name: string) =>
  [...name.replace(UNPRINTABLE, ' ').trim()].slice(0, RACE_LIMITS.nameLength).join('').trim()

const CLAIMS = v.object({
  sub: hostId,
  team: hostId,
  name: v.pipe(v.string(), v.transform(fitName), text(RACE_LIMITS.nameLength)),
  exp: v.number(),
})

const GUEST = v.object({
  key: text(LIMITS.idLength),
  name: v.pipe(v.string(), v.trim(), text(RACE_LIMITS.nameLength)),
})

async function verify(token: unknown, secret: string | undefined, now: number) {
  if (!secret) throw unauthorized('This server has no secret to check tokens with, and takes only guests.')
  if (typeof token !== 'string') throw unauthorized('The token must be a string.')
  const options = { algorithms: ['HS256'], currentDate: new Date(now) }
  const { payload } = await jwtVerify(token, Buffer.from(secret), options).catch((error: unknown) => {
    if (error instanceof errors.JWTExpired) throw tokenExpired()
    if (error instanceof errors.JWTClaimValidationFailed)
      throw unauthorized(`The token has a bad "${error.claim}".`)
    throw unauthorized("The token is not a JWT signed with HS256 and this server's secret.")
  })
  return parse(CLAIMS, payload, 'The token', 'unauthorized')
}

/** The salt is the database's own, so that ids reveal nothing and survive a change of secret. */
export async function identify(
  { protocol, token, guest }: Record<string, unknown>,
  { secret, guests }: Config,
  salt: string,
  now: number,
): Promise<Identity> {
  const idOf = (...parts: string[]) =>
    createHmac('sha256', salt).update(JSON.stringify(parts)).digest('base64url').slice(0, 22)

  if (protocol !== RACE_PROTOCOL) {
    const details = { value: quote(protocol), expected: String(RACE_PROTOCOL) }
    const message = `The client speaks protocol ${details.value}, and this server ${details.expected}. Reload the page.`
    throw new PuzzleError('unsupported-protocol', message, details)
  }
  if (token != null) {
    const { sub, team, name, exp } = await verify(token, secret, now)
    return { id: idOf('user', team, sub), name, team: `team:${team}`, guest: false, expiresAt: exp * 1000 }
  }
  if (!guests) throw unauthorized('This server takes no guests. Connect with a token.')
  if (guest == null) throw unauthorized('Connect with a token, or with a name as a guest.')
  const { key, name } = parse(GUEST, guest, 'The guest')
  return { id: idOf('guest', key, name), name, team: 'guests', guest: true, expiresAt: Infinity }
}
