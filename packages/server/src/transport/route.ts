import type { IncomingMessage, Server, ServerResponse } from 'node:http'
import type { Duplex } from 'node:stream'
import { TLSSocket } from 'node:tls'
import { RACE_PATH } from '@puzzle-widgets/core/internal/race'
import type { Config } from '../options.js'

const FORBIDDEN = 'This origin is not allowed to use the race server.\n'

function isOurs({ url = '' }: IncomingMessage): boolean {
  return url.startsWith(`${RACE_PATH}/`)
}

/** Only browsers send an origin, and only they need stopping: anything else can claim whichever it likes. */
function isAllowed({ headers: { origin, host } }: IncomingMessage, { origins, logger }: Config): boolean {
  if (origin === undefined || origins.includes(origin)) return true
  if (URL.canParse(origin) && new URL(origin).host === host?.toLowerCase()) return true
  logger.warn({ origin: origin.slice(0, 200) }, 'origin refused')
  return false
}

/** With no listener for upgrades Node serves them as plain requests. Ours must not take that from the host. */
function serveWithoutUpgrade(server: Server, request: IncomingMessage, socket: Duplex, head: Buffer): void {
  const { method, url, httpVersion, rawHeaders } = request
  const headers = rawHeaders.flatMap((name, index) =>
    index % 2 || name.toLowerCase() === 'upgrade' ? [] : [`${name}: ${rawHeaders[index + 1]}\r\n`],
  )
  const start = `${method} ${url} HTTP/${httpVersion}\r\n${headers.join('')}\r\n`
  socket.unshift(Buffer.concat([Buffer.from(start, 'latin1'), head]))
  server.emit(socket instanceof TLSSocket ? 'secureConnection' : 'connection', socket)
}

/**
 * Diverts the race path from the host's server to ours, and returns a function that undoes it. It wraps
 * `emit` because listeners cannot hide an event from each other, and the host may add some at any time.
 */
export function divertRacePath(host: Server, target: Server, config: Config): () => void {
  const emit: (event: string, ...values: unknown[]) => boolean = host.emit
  let active = true

  function take(event: string, request: IncomingMessage, values: unknown[]): boolean {
    if (isAllowed(request, config)) return target.emit(event, request, ...values)
    if (event === 'request') {
      const response = values[0] as ServerResponse
      response.writeHead(403, { 'content-type': 'text/plain' }).end(FORBIDDEN)
    } else {
      const socket = values[0] as Duplex
      const headers = `Connection: close\r\nContent-Length: ${FORBIDDEN.length}`
      socket.on('error', () => socket.destroy())
      socket.end(`HTTP/1.1 403 Forbidden\r\n${headers}\r\n\r\n${FORBIDDEN}`, () => socket.destroy())
    }
    return true
  }

  function divert(event: string, ...values: unknown[]): boolean {
    const request = values[0] as IncomingMessage
    const isRace = active && (event === 'request' || event === 'upgrade') && isOurs(request)
    return isRace ? take(event, request, values.slice(1)) : emit.call(host, event, ...values)
  }

  function onOtherUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    if (host.listenerCount('upgrade') === 1) serveWithoutUpgrade(host, request, socket, head)
  }

  host.emit = divert
  host.prependListener('upgrade', onOtherUpgrade)
  return () => {
    active = false
    host.off('upgrade', onOtherUpgrade)
    if (host.emit === divert) host.emit = emit
  }
}
