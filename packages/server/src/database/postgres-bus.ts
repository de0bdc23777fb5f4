import { createHash } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { CompiledQuery } from 'kysely'
import type pg from 'pg'
import type { Waits } from '../limits.js'
import { createEchoTest } from './postgres-echo.js'
import type { Link } from './postgres-link.js'
import type { Bus, BusListeners, Queries } from './schema.js'

const NOTIFY_ALL = 'select pg_notify($1, payload) from unnest($2::text[]) as payload'
/** PostgreSQL takes less than 8,000. The largest message, the view of a full room, is under 6,000. */
const PAYLOAD_BYTES = 7900

/** As few JSON arrays as will hold the messages, in order. */
export function pack(messages: readonly object[]): string[] {
  const payloads: string[][] = []
  let room = 0
  for (const text of messages.map((message) => JSON.stringify(message))) {
    const bytes = Buffer.byteLength(text) + 1
    if (bytes > room) {
      payloads.push([])
      room = PAYLOAD_BYTES
    }
    payloads[payloads.length - 1].push(text)
    room -= bytes
  }
  return payloads.map((texts) => `[${texts.join()}]`)
}

interface Route {
  link: Link
  /** Where the listener connects. */
  url: string
  /** The connections that send the notifications. */
  queries: Queries
  /** The listener connects, but hears nothing. Called once, until it has heard again. */
  onDeaf(): void
}

/** Resolves once it is listening, or is known to be deaf. From then on it checks its connection, and replaces one that fails. */
export async function openBus<Message extends object>(
  { link, url, queries, onDeaf }: Route,
  salt: string,
  waits: Waits,
  { onMessage, onGap, onError }: BusListeners<Message>,
): Promise<Bus<Message>> {
  // Channels belong to the whole database, whose other schemas may hold other installations.
  const channel = `puzzle-widgets-${createHash('sha256').update(salt).digest('hex').slice(0, 16)}`
  const closing = new AbortController()
  const canHear = createEchoTest(link, queries, waits)
  let listener: { client: pg.Client; isPooled: boolean } | undefined
  let isDeaf = false

  function hear({ channel: heardOn, payload = '[]' }: pg.Notification): void {
    if (heardOn !== channel) return
    try {
      for (const message of JSON.parse(payload)) onMessage(message)
    } catch (error) {
      onError(error)
    }
  }

  async function dropDeaf(client: pg.Client): Promise<void> {
    listener = undefined
    if (!isDeaf) onDeaf()
    isDeaf = true
    await link.watch(client.end())
  }

  async function listen(): Promise<void> {
    const client = link.createClient(url).on('notification', hear)
    try {
      await client.connect()
      if (!(await canHear(client))) return await dropDeaf(client)
      const isPooled = await link.isPooled(client)
      await link.watch(client.query(`listen "${channel}"`))
      listener = { client, isPooled }
      isDeaf = false
    } catch (error) {
      void client.end()
      throw error
    }
    client.once('end', () => listener?.client === client && (listener = undefined))
  }

  /** A connection that only listens cannot tell a quiet database from a lost one, so it asks. */
  async function check({ client, isPooled }: NonNullable<typeof listener>): Promise<void> {
    if (!isPooled) await link.watch(client.query('select 1'))
    // A pooler can change its mode under an open connection.
    else if (!(await canHear(client))) await dropDeaf(client)
  }

  async function listenAgain(): Promise<void> {
    await listen()
    if (listener) onGap()
  }

  async function keepListening(): Promise<void> {
    while (await sleep(waits.ping, true, closing).catch(() => false)) {
      await (listener ? check(listener) : listenAgain()).catch(onError)
    }
    if (listener) await link.watch(listener.client.end())
  }

  await listen()
  const stopped = keepListening()
  return {
    isListening: () => listener !== undefined,
    async publish(trx, messages) {
      await trx.executeQuery(CompiledQuery.raw(NOTIFY_ALL, [channel, pack(messages)]))
    },
    close() {
      closing.abort()
      return stopped
    },
  }
}
