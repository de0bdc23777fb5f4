import { PuzzleError } from '@puzzle-widgets/core'
import { createRemoteJWKSet, errors, jwtVerify, type JWTVerifyGetKey, type JWTVerifyOptions } from 'jose'
import { decodeProtectedHeader } from 'jose'
import type { Config } from '../options.js'
import { readClaims, type Claims } from './claims.js'

/** How far ahead the clock of whoever signs may be, in seconds. */
const CLOCK_TOLERANCE = 30

export const tokenExpired = () => new PuzzleError('token-expired', 'The token has expired. Get a new one.')

export const unauthorized = (message: string) => new PuzzleError('unauthorized', message)

/** A provider that is down is a failure of the server's, which a card waits out, and no fault of the token. */
function keysAt(url: string): JWTVerifyGetKey {
  const findKey = createRemoteJWKSet(new URL(url))
  return (header, token) =>
    findKey(header, token).catch((cause: unknown) => {
      if (cause instanceof errors.JWKSNoMatchingKey || cause instanceof errors.JWKSMultipleMatchingKeys)
        throw unauthorized('The token’s "kid" does not name one of the provider’s keys.')
      throw new Error(`Cannot read the keys at ${url}`, { cause })
    })
}

function algorithmOf(token: string): unknown {
  try {
    return decodeProtectedHeader(token).alg
  } catch {
    throw unauthorized('The token is not a JWT.')
  }
}

function explain(error: unknown): never {
  if (error instanceof errors.JWTExpired) throw tokenExpired()
  if (error instanceof errors.JWTClaimValidationFailed)
    throw unauthorized(`The token has ${error.reason === 'missing' ? 'no' : 'a bad'} "${error.claim}".`)
  throw error instanceof errors.JOSEError ? unauthorized('The token’s signature is not valid here.') : error
}

/** Its result checks a token's signature and claims. The caller checks `expiresAt`, which has no tolerance. */
export function createVerifier({ secret, jwks }: Config): (token: string, now: number) => Promise<Claims> {
  type Signer = { key: JWTVerifyGetKey; demands?: JWTVerifyOptions; mapping?: Record<string, string> }
  // Each algorithm has one source of keys, so a public key can never be taken for the secret.
  const signers = new Map<unknown, Signer>()
  if (secret) signers.set('HS256', { key: () => Buffer.from(secret) })
  if (jwks) {
    const { url, issuer, audience, claims } = jwks
    const provider = { key: keysAt(url), demands: { issuer, audience }, mapping: claims }
    signers.set('RS256', provider).set('ES256', provider)
  }

  return async (token, now) => {
    if (signers.size === 0) throw unauthorized('This server cannot check tokens, and takes only guests.')
    const signer = signers.get(algorithmOf(token))
    if (!signer) throw unauthorized(`The token is not signed with ${[...signers.keys()].join(' or ')}.`)
    const options = { ...signer.demands, currentDate: new Date(now), clockTolerance: CLOCK_TOLERANCE }
    const { payload } = await jwtVerify(token, signer.key, options).catch(explain)
    return readClaims(payload, signer.mapping)
  }
}
