import { dayNumberOf } from '@puzzle-widgets/core/internal'
import type { Attempt, PlayerDay } from '@puzzle-widgets/core/internal/race'
import { writeDayList } from '@puzzle-widgets/core/internal/records'
import { sql } from 'kysely'
import type { Context } from '../context.js'
import type { Queries } from '../database/schema.js'
import { gameNamed } from '../games.js'
import { dailySettings, leaguePuzzle } from '../puzzles/daily-puzzle.js'
import { currentAttempts } from '../rooms/daily.js'
import { viewAttempt } from '../rooms/room.js'
import type { Visitor } from '../visitor.js'

async function daysWon(queries: Queries, player: string): Promise<PlayerDay['wins']> {
  const { rows } = await sql<{ game: string; dates: string }>`
    select game, string_agg(date, ' ') as dates from puzzle_results
    where player = ${player} and kind = 'daily' group by game`.execute(queries)
  return Object.fromEntries(
    rows.map(({ game, dates }) => [game, writeDayList(dates.split(' ').map(dayNumberOf))]),
  )
}

/** What a hub shows. It starts nothing, and tells nothing of any puzzle but its settings. */
export async function today(
  context: Context,
  { player }: Visitor,
  { games }: { games: string[] },
): Promise<PlayerDay> {
  const now = context.clock.now()
  const { date, endsAt } = context.dayAt(now)
  const attempts = (await currentAttempts(context, player.id, games)).map((room, index): Attempt => {
    const attempt = room && viewAttempt(room)
    if (attempt) return attempt
    const game = gameNamed(context.config.games, games[index])
    // Drawn now, so that the day's first start need not wait for it. That start tries again if this fails.
    leaguePuzzle(context, player, game, date).catch(() => {})
    return { settings: dailySettings(game, player, date), date, status: 'new', progress: 0 }
  })
  return { date, endsIn: endsAt - now, attempts, wins: await daysWon(context.database.queries, player.id) }
}
