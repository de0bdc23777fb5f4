import { invalidOption, oneOf } from '@puzzle-widgets/core/internal'
import type { GameEntry } from '../card/view.js'
import { defined } from '../game/options.js'
import { checkEachOnce, findGame } from '../games/app-games.js'
import type { HubGame } from './options.js'
import type { TileGame } from './useTile.js'

function readGame(listed: readonly GameEntry[], item: HubGame): TileGame {
  if (Object(item) !== item || !('game' in Object(item)))
    return { entry: findGame(listed, (item ?? String(item)) as string), followsWeek: true }
  const { game, ...rest } = item as Extract<HubGame, { game: unknown }>
  const props = defined(rest)
  for (const name of Object.keys(props))
    oneOf('A key in games', name, ['game', 'difficulty', 'size', 'variant'])
  return {
    entry: findGame(listed, game ?? String(game)),
    props,
    followsWeek: Object.keys(props).length === 0,
  }
}

/** Everybody plays the same puzzle, so it is for the server to choose its settings. */
export function checkNoSettings(games: readonly TileGame[]): void {
  const own = games.find(({ followsWeek }) => !followsWeek)
  if (own) throw invalidOption('games', own.props, 'names only, since the server chooses the settings')
}

/** The hub's `games` prop. Throws if it is wrong. */
export function readHubGames(listed: readonly GameEntry[], list: readonly HubGame[] = listed): TileGame[] {
  if (!Array.isArray(list) || list.length === 0)
    throw invalidOption('games', list, 'a list of at least one game')
  const games = list.map((item) => readGame(listed, item))
  checkEachOnce(games.map(({ entry }) => entry))
  return games
}
