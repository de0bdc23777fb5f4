import type { Announce, Announcement } from './announcements.js'
import type { Context } from './context.js'
import type { Queries } from './database/schema.js'
import { dayKey } from './scores/day-tables.js'
import { playerChannel, roomChannel } from './transport/socket.js'

type RoomNews = Extract<Announcement, { room: string }>

function tellRoom({ io, load, progress }: Context, news: RoomNews): void {
  if (news.type === 'progress') return progress.add(news.room, news.update)
  progress.flush(news.room)
  const channel = roomChannel(news.room)
  switch (news.type) {
    case 'room':
      load.follow(news.room, news.view)
      io.to(channel).emit('room', news.view)
      break
    case 'closed':
      load.forget(news.room)
      io.to(channel).emit('closed', { code: news.code })
      break
    case 'unseated':
      io.in(news.socket).socketsLeave(channel)
      io.to(news.socket).emit('closed', { code: news.code })
  }
}

export function forgetScores({ caches }: Context): void {
  caches.days.drop()
  caches.regulars.drop()
}

function forgetOutdated(context: Context, news: Announcement): void {
  const { caches, clock, dayAt } = context
  if (news.type === 'erased') forgetScores(context)
  if (news.type !== 'scores') return
  caches.days.drop(dayKey(news.league, news.date))
  caches.regulars.drop(dayKey(news.league, dayAt(clock.now()).date))
}

/** Tells the players who are connected to this instance. */
export function deliver(context: Context, news: Announcement): void {
  if ('room' in news) return tellRoom(context, news)
  const { io, config, tellScores } = context
  forgetOutdated(context, news)
  switch (news.type) {
    case 'moved':
      io.to(playerChannel(news.player)).except(news.socket).emit('moved', news.batch)
      break
    case 'attempt':
      io.to(playerChannel(news.player)).emit('attempt', news.attempt)
      break
    case 'scores':
      tellScores(news.league, news.game)
      break
    case 'erased':
      io.in(playerChannel(news.player)).disconnectSockets(true)
      for (const game of config.games.keys()) tellScores(news.league, game)
  }
}

/** Runs a transaction. What it announces is heard on every instance if it commits, and nowhere if not. */
export async function transact<T>(
  context: Context,
  queries: Queries,
  work: (trx: Queries, announce: Announce) => Promise<T>,
): Promise<T> {
  const { bus } = context
  const news: Announcement[] = []
  const value = await queries.transaction().execute(async (trx) => {
    const value = await work(trx, (announcement) => news.push(announcement))
    if (news.length > 0) await bus?.publish(trx, news)
    return value
  })
  // The bus takes a moment, and the caller's next request must already see this change.
  for (const announcement of news) (bus ? forgetOutdated : deliver)(context, announcement)
  return value
}
