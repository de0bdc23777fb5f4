// Proof that a connection hears notifications. Through a pooler in transaction mode, `listen` succeeds and hears nothing.

import { randomBytes } from 'node:crypto'
import { CompiledQuery } from 'kysely'
import type pg from 'pg'
import type { Waits } from '../limits.js'
import { afterSilence, BACKEND_ID, type Link } from './postgres-link.js'
import type { Queries } from './schema.js'

/** Returns a test of a listener. It is sent a notification by `queries`, as it is sent all others. */
export function createEchoTest(link: Link, queries: Queries, waits: Waits) {
  // Not the channel of the rooms, since a pooler may hand the subscription to another of its clients.
  const channel = `puzzle-widgets-echo-${randomBytes(8).toString('hex')}`

  /** Settles the usual case at once, and before anything is subscribed to. */
  async function sharesSession(listener: pg.Client): Promise<boolean> {
    const own = await link.watch(listener.query<{ id: number }>(BACKEND_ID))
    const other = await queries.executeQuery<{ id: number }>(CompiledQuery.raw(BACKEND_ID))
    return own.rows[0].id === other.rows[0].id
  }

  /** The listener sends nothing meanwhile, so a pooler cannot lend it the right session by chance. */
  async function hearsEcho(listener: pg.Client): Promise<boolean> {
    let settle!: (isHeard: boolean) => void
    const verdict = new Promise<boolean>((resolve) => (settle = resolve))
    const onNotification = (notification: pg.Notification) => notification.channel === channel && settle(true)
    const giveUp = () => settle(false)
    listener.on('notification', onNotification).on('end', giveUp)
    try {
      await queries.executeQuery(CompiledQuery.raw(`notify "${channel}"`))
      // The wait starts only now, so that a queue for a connection is not taken for deafness.
      return await verdict.finally(afterSilence(waits.answer, giveUp))
    } finally {
      listener.off('notification', onNotification).off('end', giveUp)
    }
  }

  return async (listener: pg.Client): Promise<boolean> => {
    if (await sharesSession(listener)) return false
    await link.watch(listener.query(`listen "${channel}"`))
    // This also throws if the connection is lost, which is another fault than being deaf.
    return hearsEcho(listener).finally(() => link.watch(listener.query(`unlisten "${channel}"`)))
  }
}
