import type { Announce, Announcement } from './announcements.js'
import type { Context } from './context.js'
import type { Queries } from './database/schema.js'
import { roomChannel, scoresChannel } from './transport/socket.js'

/** Tells the players who are connected to this instance. */
export function deliver({ io, load, progress }: Context, news: Announcement): void {
  if (news.type === 'scores') {
    io.to(scoresChannel(news.team, news.game)).emit('scores', { game: news.game })
    return
  }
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
  if (!bus) for (const announcement of news) deliver(context, announcement)
  return value
}
