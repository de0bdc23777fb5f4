import { createHash } from 'node:crypto'
import { createAdapter } from '@socket.io/postgres-adapter'
import type { Client, Pool } from 'pg'
import { createNotifier } from './notifier.js'

const NOTIFY_ALL = 'select pg_notify($1, payload) from unnest($2::text[]) as payload'

/**
 * Sets up Socket.IO's PostgreSQL adapter. Given a plain pool, the adapter does not say when it is listening,
 * and never returns a broken connection. So it gets a stand-in whose `connect` and `query` are under our control.
 */
export function createRelay(publisher: Pool, createClient: () => Client, onError: (error: Error) => void) {
  let listener: Client | undefined
  let notifier: ReturnType<typeof createNotifier> | undefined
  let closed = false

  async function listen(channelPrefix: string): Promise<Client> {
    const client = (listener = createClient())
    try {
      await client.connect()
      await client.query(`listen "${channelPrefix}#/"`)
      return client
    } catch (error) {
      void client.end()
      throw error
    }
  }

  async function open(salt: string, onGap: () => void) {
    // Channels belong to the whole database, whose other schemas may hold other installations.
    const channelPrefix = `puzzle-widgets-${createHash('sha256').update(salt).digest('hex').slice(0, 16)}`
    const unused = [await listen(channelPrefix)]

    async function connect() {
      const first = unused.pop()
      // Any answer after closing would make the adapter try again, for ever.
      const client = first ?? (await listen(channelPrefix).finally(() => closed && new Promise(() => {})))
      if (!first) onGap()
      return Object.assign(client, { release() {} })
    }

    const { notify } = (notifier = createNotifier((payloads) =>
      publisher.query(NOTIFY_ALL, [`${channelPrefix}#/`, payloads]),
    ))
    const query = (text: string, values: string[]) =>
      text.includes('pg_notify') ? notify(values[1]) : publisher.query(text, values)

    const pool = { connect, query }
    const options = { channelPrefix, tableName: 'puzzle_events', errorHandler: onError }
    return createAdapter(pool as unknown as Pool, options)
  }

  async function close(): Promise<void> {
    closed = true
    // Ending a pool drops its queue, so first wait behind the events that are in it.
    await notifier?.drained()
    if (publisher.totalCount > 0) await publisher.query('select 1').catch(onError)
    await Promise.all([publisher.end(), listener?.end()])
  }

  return { open, close }
}
