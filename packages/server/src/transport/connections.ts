import { PuzzleError } from '@puzzle-widgets/core'
import { quote } from '@puzzle-widgets/core/internal'
import { RACE_PROTOCOL, type RaceReply } from '@puzzle-widgets/core/internal/race'
import type { Context } from '../context.js'
import { LIMITS } from '../limits.js'
import { release } from '../rooms/presence.js'
import { hasOrg } from '../sign-in/identity.js'
import type { Visitor } from '../visitor.js'
import { corkFlushes } from './cork.js'
import { refusalOf, tooManyInHand } from './errors.js'
import { createRequestReader } from './requests.js'
import { playerChannel, type RaceSocket } from './socket.js'

/** No timer can be set further ahead. A connection that lasts longer is dropped, and comes back. */
const LONGEST_TIMER = 2 ** 31 - 1

function checkProtocol(protocol: unknown): void {
  if (protocol === RACE_PROTOCOL) return
  const details = { value: quote(protocol), expected: String(RACE_PROTOCOL) }
  const message = `The client speaks protocol ${details.value}, and this server ${details.expected}. Reload the page.`
  throw new PuzzleError('unsupported-protocol', message, details)
}

/** Lets players in and answers them. Returns a function that stops, once the requests in hand are answered. */
export function serveConnections(context: Context): () => Promise<void> {
  const { io, config, clock, signIn } = context
  const readRequest = createRequestReader(context)
  const inHand = new Set<Promise<void>>()
  let stopped = false

  async function letIn(socket: RaceSocket): Promise<void> {
    const { protocol, token, guest } = socket.handshake.auth
    checkProtocol(protocol)
    const player = (socket.data = token == null ? signIn.guest(guest) : await signIn.user(token))
    context.limiters.connection.take(player.id)
    const limit = LIMITS.connectionsPerPlayer
    if ((io.sockets.adapter.rooms.get(playerChannel(player.id))?.size ?? 0) >= limit) {
      throw new PuzzleError('rate-limited', `You have ${limit} connections open. Close some tabs.`, { limit })
    }
  }

  function serve(socket: RaceSocket): void {
    const player = socket.data
    const visitor: Visitor = { socket, player }
    let waiting = 0
    void socket.join(playerChannel(player.id))
    const games = [...config.games.keys()]
    socket.emit('welcome', { games, you: player.id, hasOrg: hasOrg(player), countdown: config.countdown })

    // A connection must not go on hearing its room once its token has expired.
    const timeLeft = Math.min(player.expiresAt - clock.now(), LONGEST_TIMER)
    const cancelExpiry = clock.after(timeLeft, async () => void socket.disconnect(true))

    // One at a time and in order, so that a `finish` cannot overtake the last move.
    function enqueue(task: () => Promise<void>): void {
      if (stopped) return
      waiting++
      const done = context.pace.sockets.run(player.id, task).finally(() => {
        waiting--
        inHand.delete(done)
      })
      inHand.add(done)
    }

    socket.onAny((name: unknown, ...values: unknown[]) => {
      const acknowledge = values.at(-1)
      const reply = (answer: RaceReply<unknown>) =>
        void (typeof acknowledge === 'function' && acknowledge(answer))
      const refuse = (error: unknown) => reply({ error: refusalOf(config.logger, error, name) })
      try {
        // The rates alone would let the queue grow for as long as the database is away.
        const limit = LIMITS.requestsInHand
        if (waiting >= limit) throw tooManyInHand(limit)
        const work = readRequest(visitor, name, values[0])
        enqueue(() => work().then((value) => reply({ value }), refuse))
      } catch (error) {
        refuse(error)
      }
    })

    socket.on('disconnect', () => {
      cancelExpiry()
      enqueue(async () => {
        if (visitor.room) await release(context, visitor.room, socket.id)
      })
    })
  }

  io.use((socket, next) => {
    letIn(socket).then(
      () => next(),
      (error: unknown) => {
        const data = refusalOf(config.logger, error, 'connect')
        config.logger.warn({ code: data.code, reason: data.message }, 'connection refused')
        next(Object.assign(new Error(data.message), { data }))
      },
    )
  })
  io.on('connection', corkFlushes).on('connection', serve)

  return async () => {
    stopped = true
    await Promise.all(inHand)
  }
}
