import type { IncomingMessage } from 'node:http'
import type { Refusal } from '@puzzle-widgets/core/internal/race'
import type { Config } from '../options.js'

/** Only browsers send an origin, and only they need stopping: anything else can claim whichever it likes. */
export function refusalOfOrigin(
  { headers }: IncomingMessage,
  { origins, logger }: Config,
): Refusal | undefined {
  const { origin, host = '' } = headers
  if (origin === undefined || origins.includes(origin)) return undefined
  if (URL.canParse(origin) && new URL(origin).host === host.toLowerCase()) return undefined
  const seen = { origin: origin.slice(0, 200), host: host.slice(0, 200) }
  const advice = 'Allow the origin with --origin, or have the proxy pass on the Host header.'
  logger.warn({ ...seen, advice }, 'origin refused')
  const message = `The page's origin is ${seen.origin}, and the request's Host is ${seen.host}. ${advice}`
  return { code: 'origin-refused', message, details: { value: seen.origin } }
}
