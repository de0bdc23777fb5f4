import type { IncomingMessage, ServerResponse } from 'node:http'
import { PuzzleError } from '@puzzle-widgets/core'
import { SERVER_PATH } from '@puzzle-widgets/core/internal/race'
import { ADMIN_ROUTES } from '../admin/routes.js'
import type { Context } from '../context.js'
import { LIMITS } from '../limits.js'
import { STORE_ROUTES } from '../saves/routes.js'
import { unauthorized } from '../sign-in/tokens.js'
import { refusalOf, tooManyInHand } from '../transport/errors.js'
import { sendAnswer, sendRefusal } from './respond.js'
import type { Answer } from './route.js'

const ROUTES = [...STORE_ROUTES, ...ADMIN_ROUTES]

const PREFLIGHT = {
  'access-control-allow-methods': 'GET, POST, DELETE',
  'access-control-max-age': '7200',
}

function findRoute({ method, url = '' }: IncomingMessage) {
  const [path] = url.slice(SERVER_PATH.length + 1).split('?')
  const last = path.lastIndexOf('/') + 1
  const forms = [path, `${path.slice(0, last)}:id`]
  const route = ROUTES.find((known) => known.method === method && forms.includes(known.path))
  if (!route) {
    const expected = ROUTES.map((known) => `${known.method} ${SERVER_PATH}/${known.path}`).join(', ')
    throw new PuzzleError('not-found', `There is no such route. Expected: ${expected}.`, { expected })
  }
  const query = new URLSearchParams(url.slice(SERVER_PATH.length + 1 + path.length))
  try {
    return { route, query, id: decodeURIComponent(path.slice(last)) }
  } catch {
    throw new PuzzleError('invalid-message', 'The path is not percent-encoded UTF-8.')
  }
}

/** Serves the store and administration. `stop` resolves once the requests in hand are answered. */
export function createApi(context: Context) {
  const inHand = new Set<Promise<void>>()
  const countsByUser = new Map<string, number>()

  /** An answer that the client never reads stays in hand, so this also bounds memory. */
  function takeInHand(user: string, response: ServerResponse): void {
    const count = (change: number) => {
      const total = (countsByUser.get(user) ?? 0) + change
      if (total > 0) countsByUser.set(user, total)
      else countsByUser.delete(user)
    }
    if ((countsByUser.get(user) ?? 0) >= LIMITS.callsInHand) throw tooManyInHand(LIMITS.callsInHand)
    if (response.closed) return
    count(1)
    response.once('close', () => count(-1))
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<Answer> {
    const { route, query, id } = findRoute(request)
    const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1]
    if (!token) throw unauthorized('Send a token as "Authorization: Bearer <token>". Guests have none.')
    const user = await context.signIn.user(token)
    context.limiters.http.take(user.id)
    takeInHand(user.id, response)
    if (route.isForAdmins && !user.isAdmin)
      throw new PuzzleError('forbidden', 'The token does not have the "admin" claim.')
    return route.answer(context, { user, request, query, id })
  }

  return {
    /** Only allowed origins get this far. */
    handle(request: IncomingMessage, response: ServerResponse): void {
      const { origin, 'access-control-request-headers': asked = '' } = request.headers
      if (origin) response.setHeader('access-control-allow-origin', origin).setHeader('vary', 'origin')
      if (request.method === 'OPTIONS')
        return void response.writeHead(204, { ...PREFLIGHT, 'access-control-allow-headers': asked }).end()
      const done = answer(request, response)
        .then((made) => sendAnswer(response, made))
        .catch((error: unknown) => {
          // A client that has gone is no failure of the server's.
          if (request.socket.destroyed && !response.errored) return
          request.resume()
          sendRefusal(response, refusalOf(context.config.logger, error, request.url?.split('/', 4).join('/')))
        })
        .finally(() => inHand.delete(done))
      inHand.add(done)
    },
    stop: async (): Promise<void> => void (await Promise.all(inHand)),
  }
}
