import { RACE_LIMITS } from '@puzzle-widgets/core/internal/race'
import * as v from 'valibot'
import { LIMITS } from '../limits.js'
import { parse, text, UNPRINTABLE } from '../transport/messages.js'
import { CLAIM_NAMES, type ClaimName, type JwksOptions } from './jwks-options.js'

/** A provider gives roles, and not a flag. */
const ADMIN_ROLE = 'puzzle-admin'
/** As seconds this is the year 5138, and as milliseconds 1973. */
const LATEST_EXPIRY = 1e11

/** Backends often number their users and teams. */
export const hostId = v.pipe(
  v.unknown(),
  v.transform((id) => (Number.isSafeInteger(id) ? String(id) : id)),
  text(LIMITS.idLength),
)

/** A user cannot mend the name in their token, so it is made to fit instead of being refused. */
const fitName = (name: string) =>
  [...name.replace(UNPRINTABLE, ' ').trim()].slice(0, RACE_LIMITS.nameLength).join('').trim()

const NAME = v.pipe(v.string(), v.transform(fitName), text(RACE_LIMITS.nameLength))
const EXPIRY = v.pipe(v.number(), v.maxValue(LATEST_EXPIRY, 'seconds since 1970, not milliseconds'))

/** A whole name comes first, since one may be a URL with dots in it. */
const valueAt = (payload: Record<string, unknown>, path: string): unknown =>
  payload[path] ?? path.split('.').reduce((value: unknown, name) => Object(value)[name], payload)

export type Claims = ReturnType<typeof readClaims>

/** An error names the claim as the token has it. */
export function readClaims(payload: Record<string, unknown>, mapping: JwksOptions['claims'] = {}) {
  const sources = Object.fromEntries(CLAIM_NAMES.map((name) => [name, mapping[name] ?? name]))

  function read<T>(name: ClaimName | 'exp', schema: v.GenericSchema<unknown, T>): T {
    const source = sources[name] ?? name
    const claim = { [source]: valueAt(payload, source) ?? undefined }
    return parse(v.object({ [source]: schema }), claim, 'The token', 'unauthorized')[source]
  }

  const admin = valueAt(payload, sources.admin)
  return {
    sub: read('sub', hostId),
    team: read('team', hostId),
    org: read('org', v.optional(hostId)),
    name: read('name', NAME),
    expiresAt: read('exp', EXPIRY) * 1000,
    isAdmin: admin === true || [admin].flat().includes(ADMIN_ROLE),
  }
}
