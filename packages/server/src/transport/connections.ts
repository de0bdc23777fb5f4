import { PuzzleError } from '@puzzle-widgets/core'
import type { RaceReply, Refusal } from '@puzzle-widgets/core/internal/race'
import type { Context } from '../context.js'
import { LIMITS } from '../limits.js'
import { release } from '../rooms/presence.js'
import type { Visitor } from '../visitor.js'
import { corkFlushes } from './cork.js'
import { serverError } from './errors.js'
import { identify } from './identity.js'
import { createRequestReader } from './requests.js'
import type { RaceSocket } from './socket.js'

const tooManyInHand = () =>
  new PuzzleError('rate-limited', 'Too many requests are waiting for their replies.', {
    limit: LIMITS.requestsInHand,
  })

/** Lets players in and answers them. Returns a function that stops, once the requests in hand are answered. */
export function serveConnections(context: Context, salt: string): () => Promise<void> {
  const { io, config, clock } = context
  const readRequest = createRequestReader(context)
  const inHand = new Set<Promise<void>>()
  const connections = new Map<string, number>()
  let stopped = false

  function refusalOf(error: unknown, request: unknown): Refusal {
    if (error instanceof PuzzleError)
      return { code: error.code, message: error.message, details: error.details }
    config.logger.error({ err: error, request }, 'request failed')
    return refusalOf(serverError(), request)
  }

  function count(player: string, change: number): void {
    const total = (connections.get(player) ?? 0) + change
    if (total > 0) connections.set(player, total)
    else connections.delete(player)
  }

  async function letIn(socket: RaceSocket): Promise<void> {
    socket.data = await identify(socket.handshake.auth, config, salt, clock.now())
    const limit = LIMITS.connectionsPerPlayer
    if ((connections.get(socket.data.id) ?? 0) >= limit) {
      throw new PuzzleError('rate-limited', `You have ${limit} connections open. Close some tabs.`, { limit })
    }
  }

  function serve(socket: RaceSocket): void {
    const visitor: Visitor = { socket, player: socket.data }
    let queue = Promise.resolve()
    let waiting = 0
    count(visitor.player.id, 1)
    socket.emit('welcome', { games: [...config.games.keys()] })

    // One at a time and in order, so that a `finish` cannot overtake the last move.
    function enqueue(task: () => Promise<void>): void {
      if (stopped) return
      waiting++
      const done = (queue = queue.then(task).finally(() => {
        waiting--
        inHand.delete(done)
      }))
      inHand.add(done)
    }

    socket.onAny((name: unknown, ...values: unknown[]) => {
      const acknowledge = values.at(-1)
      const reply = (answer: RaceReply<unknown>) =>
        void (typeof acknowledge === 'function' && acknowledge(answer))
      const refuse = (error: unknown) => reply({ error: refusalOf(error, name) })
      try {
        // The rates alone would let the queue grow for as long as the database is away.
        if (waiting >= LIMITS.requestsInHand) throw tooManyInHand()
        const work = readRequest(visitor, name, values[0])
        enqueue(() => work().then((value) => reply({ value }), refuse))
      } catch (error) {
        refuse(error)
      }
    })

    socket.on('disconnect', () => {
      count(visitor.player.id, -1)
      enqueue(async () => {
        if (visitor.room) await release(context, visitor.room, socket.id)
      })
    })
  }

  io.use((socket, next) => {
    letIn(socket).then(
      () => next(),
      (error: unknown) => {
        const data = refusalOf(error, 'connect')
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
