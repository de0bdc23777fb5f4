import type { IncomingMessage, Server, ServerResponse } from 'node:http'
import type { Duplex } from 'node:stream'
import { TLSSocket } from 'node:tls'
import { RACE_PATH, SERVER_PATH, type Refusal } from '@puzzle-widgets/core/internal/race'
import { sendRefusal } from '../http/respond.js'
import type { Config } from '../options.js'
import { refusalOfOrigin } from './origins.js'

type Handler = (request: IncomingMessage, response: ServerResponse) => void

const API_PATHS = ['store', 'admin'].map((name) => `${SERVER_PATH}/${name}/`)

const isSocket = ({ url = '' }: IncomingMessage) => url.startsWith(`${RACE_PATH}/`)
const isApi = ({ url = '' }: IncomingMessage) => API_PATHS.some((path) => url.startsWith(path))

function refuseUpgrade(socket: Duplex, refusal: Refusal): void {
  const body = JSON.stringify(refusal)
  const headers = `Connection: close\r\nContent-Length: ${Buffer.byteLength(body)}`
  socket.on('error', () => socket.destroy())
  socket.end(`HTTP/1.1 403 Forbidden\r\n${headers}\r\n\r\n${body}`, () => socket.destroy())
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
 * Diverts our paths from the host's server, and returns a function that undoes it. It wraps
 * `emit` because listeners cannot hide an event from each other, and the host may add some at any time.
 */
export function divertPaths(host: Server, sockets: Server, api: Handler, config: Config): () => void {
  const emit: (event: string, ...values: unknown[]) => boolean = host.emit
  let active = true

  function take(event: string, request: IncomingMessage, values: unknown[]): boolean {
    const refusal = refusalOfOrigin(request, config)
    const response = values[0] as ServerResponse
    if (!refusal && isSocket(request)) sockets.emit(event, request, ...values)
    else if (!refusal) api(request, response)
    else if (event === 'upgrade') refuseUpgrade(values[0] as Duplex, refusal)
    else {
      // Any page may read this refusal. Its card could not otherwise tell it from a server that is down.
      if (isSocket(request)) response.setHeader('access-control-allow-origin', '*')
      sendRefusal(response, refusal)
    }
    return true
  }

  function divert(event: string, ...values: unknown[]): boolean {
    const request = values[0] as IncomingMessage
    const isOurs =
      active &&
      (event === 'request' ? isSocket(request) || isApi(request) : event === 'upgrade' && isSocket(request))
    return isOurs ? take(event, request, values.slice(1)) : emit.call(host, event, ...values)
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
