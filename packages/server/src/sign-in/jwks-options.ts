import { checkObject, invalidOption, oneOf } from '@puzzle-widgets/core/internal'

export const CLAIM_NAMES = ['sub', 'name', 'team', 'org', 'admin'] as const

export type ClaimName = (typeof CLAIM_NAMES)[number]

/** An identity provider whose RS256 and ES256 tokens are accepted. */
export interface JwksOptions {
  /** Where it publishes its keys. */
  url: string
  /** A token's `iss` must be this. */
  issuer: string
  /** A token's `aud` must be this, or include it. */
  audience: string
  /** The provider's own name for a claim, such as `{ team: 'department' }`. Dots lead into an object. */
  claims?: { [Name in ClaimName]?: string }
}

function checkText(option: string, value: unknown, expected: string): string {
  if (typeof value === 'string' && value.trim()) return value
  throw invalidOption(option, value, expected)
}

export function checkJwks(jwks: JwksOptions): Required<JwksOptions> {
  checkObject('jwks', jwks)
  const { url, issuer, audience, claims = {} } = jwks
  if (!URL.canParse(url) || !/^https?:/.test(url))
    throw invalidOption('jwks.url (--jwks-url)', url, 'the https:// URL of a set of keys')
  checkObject('jwks.claims', claims)
  for (const [name, source] of Object.entries(claims)) {
    oneOf('A key in jwks.claims (--claim)', name, CLAIM_NAMES)
    checkText(`jwks.claims.${name} (--claim)`, source, 'the name of a claim')
  }
  return {
    url,
    claims,
    // Without these two, a token that the provider made for any other app would be let in.
    issuer: checkText('jwks.issuer (--issuer)', issuer, 'the "iss" of the provider’s tokens'),
    audience: checkText('jwks.audience (--audience)', audience, 'the "aud" of the tokens for this server'),
  }
}
