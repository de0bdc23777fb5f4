import { scoresChannel, type RaceSocketServer } from '../transport/socket.js'

export type ScoresRelay = ReturnType<typeof createScoresRelay>

/** Each watcher answers news with a request, and the server takes one of those in this time. In real time. */
const MS_PER_WATCHER = 50

/** Tells a league's watchers that its scores have changed: at once if they are few, and less often the more they are. */
export function createScoresRelay(io: RaceSocketServer) {
  /** The channels that have been told lately, and whether there has been more news since. */
  const resting = new Map<string, boolean>()

  return function tell(league: string, game: string): void {
    const channel = scoresChannel(league, game)
    if (resting.has(channel)) return void resting.set(channel, true)
    const spread = MS_PER_WATCHER * (io.sockets.adapter.rooms.get(channel)?.size ?? 0)
    if (spread === 0) return
    io.to(channel).emit('scores', { game, spread })
    resting.set(channel, false)
    setTimeout(() => {
      const hasNews = resting.get(channel)
      resting.delete(channel)
      if (hasNews) tell(league, game)
    }, spread).unref()
  }
}
