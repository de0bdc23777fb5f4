import type { GameDefinition } from '@puzzle-widgets/core'
import { parseSettings } from '@puzzle-widgets/core/internal'
import { parseRaceSettings, type RaceSettings } from '@puzzle-widgets/core/internal/race'
import { loadOnce } from '../cache.js'
import type { Context } from '../context.js'
import { hasOrg, type Identity } from '../sign-in/identity.js'

/** An organisation plays the hub's short puzzles, which grow harder through the week. */
export function dailySettings(game: GameDefinition, player: Identity, date: string): RaceSettings {
  if (!hasOrg(player) || !game.dailySettings) return parseRaceSettings(game)
  return { game: game.name, ...parseSettings(game, game.dailySettings(date)) }
}

/** Whoever asks first draws it, and the rest of their league get theirs. */
export function leaguePuzzle(
  { caches, database: { queries }, generator }: Context,
  player: Identity,
  game: GameDefinition,
  date: string,
): Promise<unknown> {
  const key = { league: player.league, game: game.name, date }
  return loadOnce(caches.dailyPuzzles, JSON.stringify(key), async () => {
    const stored = queries
      .selectFrom('puzzle_dailies')
      .select('puzzle')
      .where(({ and }) => and(key))
    const row = await stored.executeTakeFirst()
    if (row) return JSON.parse(row.puzzle)
    const puzzle = JSON.stringify(await generator.draw(game, dailySettings(game, player, date)))
    await queries
      .insertInto('puzzle_dailies')
      .values({ ...key, puzzle })
      .onConflict((conflict) => conflict.doNothing())
      .execute()
    return JSON.parse((await stored.executeTakeFirstOrThrow()).puzzle)
  })
}
