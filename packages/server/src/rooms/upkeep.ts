import { setImmediate as yieldToRequests } from 'node:timers/promises'
import type { Context } from '../context.js'
import { TIMES } from '../limits.js'
import { roomChannel } from '../transport/socket.js'
import { forgetOldCodes } from './codes.js'
import { beat, release, removeOrphans, strikeOffSelf, strikeOffSilent } from './presence.js'
import { expiryOf } from './rules.js'
import { changeRoom, unlessGone } from './store.js'

/** Small enough that a backlog cannot hold up the heartbeat. */
const ROOMS_PER_ROUND = 100

/** Makes every client reconnect, and so ask for its room again. */
export function dropConnections({ io }: Pick<Context, 'io'>): void {
  for (const socket of io.sockets.sockets.values()) socket.conn.close()
}

/** Returns when the next room is due. */
async function wakeRooms(context: Context): Promise<number> {
  const rooms = context.database.queries
    .selectFrom('puzzle_rooms')
    .select(['id', 'wake_at'])
    .orderBy('wake_at')
  const due = await rooms.where('wake_at', '<=', context.clock.now()).limit(ROOMS_PER_ROUND).execute()
  let failed = false
  for (const { id } of due) {
    await changeRoom(context, { id }, ({ room, now, close }) => now >= expiryOf(room) && close())
      .catch(unlessGone)
      .catch((err: unknown) => {
        failed = true
        context.config.logger.error({ err, room: id }, 'could not update a room')
      })
    await yieldToRequests()
  }
  // A room that fails stays due, and must not be tried again without a pause.
  const next = failed ? rooms.where('wake_at', '>', context.clock.now()) : rooms
  return (await next.limit(1).executeTakeFirst())?.wake_at ?? Infinity
}

/** Does what no request asks for: heartbeats, the ends of countdowns and races, and expiry. */
export function createUpkeep(context: Context) {
  const { clock, config, io } = context
  let lastBeat = -Infinity
  let alarm: { at: number; cancel(): void } | undefined
  let running = Promise.resolve()
  let stopped = false

  async function tendInstances(): Promise<void> {
    const now = clock.now()
    const gap = Math.abs(now - lastBeat)
    if (gap < TIMES.heartbeat) return
    if (!(await beat(context))) dropConnections(context)
    // After an outage everybody looks silent, so an instance that missed a beat itself judges nobody.
    if (gap <= 2 * TIMES.heartbeat || lastBeat === -Infinity) await strikeOffSilent(context)
    lastBeat = now
    await removeOrphans(context)
    for (const { room, socket } of context.unreleased.splice(0)) {
      const isBack = io.sockets.sockets.get(socket)?.rooms.has(roomChannel(room))
      if (!isBack) await release(context, room, socket)
    }
    const { limiters, caches, pace, load, signIn } = context
    for (const part of Object.values({ ...limiters, ...caches, ...pace, load, signIn })) part.prune()
    await forgetOldCodes(context.database.queries, now)
  }

  async function round(): Promise<void> {
    await tendInstances()
    wakeBy(Math.min(await wakeRooms(context), lastBeat + TIMES.heartbeat))
  }

  function ring(): Promise<void> {
    alarm = undefined
    running = running.then(round).catch((err: unknown) => {
      config.logger.error({ err }, 'upkeep failed')
      wakeBy(clock.now() + TIMES.heartbeat)
    })
    return running
  }

  function wakeBy(time: number): void {
    if (stopped || (alarm && alarm.at <= time)) return
    alarm?.cancel()
    const at = Math.min(time, clock.now() + TIMES.heartbeat)
    alarm = { at, cancel: clock.after(at - clock.now(), ring) }
  }

  async function stop(): Promise<void> {
    stopped = true
    alarm?.cancel()
    await running
    await strikeOffSelf(context)
    await removeOrphans(context)
  }

  return { start: round, wakeBy, stop }
}
