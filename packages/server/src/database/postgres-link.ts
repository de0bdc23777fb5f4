import { Socket } from 'node:net'
import pg from 'pg'
import type { Waits } from '../limits.js'
import { limitEachTransaction, setLimits, type Query } from './postgres-limits.js'

export type Link = ReturnType<typeof createLink>

export const BACKEND_ID = 'select pg_backend_pid() as id'

/** Returns a function that cancels. After a stall of this process, the answers that came meanwhile are read first. */
export function afterSilence(wait: number, giveUp: () => void): () => void {
  let verdict: NodeJS.Immediate | undefined
  const deadline = setTimeout(() => (verdict = setImmediate(giveUp)), wait)
  return () => {
    clearTimeout(deadline)
    clearImmediate(verdict)
  }
}

/** Makes this instance's connections to PostgreSQL, and gives every call on them a deadline. */
export function createLink(waits: Waits, onError: (error: Error) => void) {
  const sockets = new Set<Socket>()
  // Times and counts fit a number. The override is our own, since a host may share the module.
  const types = new pg.TypeOverrides()
  types.setTypeParser(pg.types.builtins.INT8, Number)

  function openSocket(): Socket {
    const socket = new Socket().once('close', () => sockets.delete(socket))
    sockets.add(socket)
    return socket
  }

  class Client extends pg.Client {
    constructor({ connectionString }: pg.ClientConfig = {}) {
      super({
        connectionString,
        types,
        stream: openSocket,
        application_name: 'puzzle-widgets',
        connectionTimeoutMillis: waits.answer,
      })
      // A connection that breaks with no listener would end the process.
      this.on('error', onError)
    }
  }

  /** What silenced one connection has usually silenced all, and finding each out would cost a wait of its own. */
  function cut(): void {
    const error = new Error(`PostgreSQL did not answer within ${waits.answer} ms.`)
    for (const socket of sockets) socket.destroy(error)
  }

  const watch = <T>(call: Promise<T>): Promise<T> => call.finally(afterSilence(waits.answer, cut))

  /** PostgreSQL greets a client with the id of its process. A pooler, which may change the process, makes one up. */
  async function isPooled(client: pg.ClientBase): Promise<boolean> {
    const { rows } = await watch(client.query<{ id: number }>(BACKEND_ID))
    return !('processID' in client && client.processID === rows[0].id)
  }

  function createPool(connectionString: string, max: number) {
    const pooled = new WeakSet<pg.ClientBase>()
    const pool = new pg.Pool({
      Client,
      connectionString,
      max,
      connectionTimeoutMillis: waits.turn,
      // Not as startup parameters, which PgBouncer refuses.
      async onConnect(client) {
        if (await isPooled(client)) pooled.add(client)
        else await watch(client.query(setLimits('session', waits)))
      },
    }).on('error', () => {})

    // Kysely uses no more of a connection than this.
    async function connect() {
      const client = await pool.connect()
      const send: Query = (text, values) => watch(client.query(text, values))
      const query = pooled.has(client) ? limitEachTransaction(send, waits) : send
      return { query, release: client.release } as pg.PoolClient
    }
    return { connect, end: () => pool.end() }
  }

  /** Waits for the goodbyes, which a silent link would never answer. */
  const closed = () =>
    watch(Promise.all([...sockets].map((socket) => new Promise((resolve) => socket.once('close', resolve)))))

  const createClient = (connectionString: string): pg.Client => new Client({ connectionString })

  return { createClient, createPool, isPooled, watch, closed }
}
