import { invalidOption, oneOf } from '@puzzle-widgets/core/internal'
import { defined } from '../game/options.js'
import { findGame, GAMES } from '../games/index.js'
import type { HubGame } from './options.js'
import type { TileGame } from './useTile.js'

function readGame(item: HubGame): TileGame {
  if (Object(item) !== item || !('game' in Object(item)))
    return { entry: findGame((item ?? String(item)) as string), followsWeek: true }
  const { game, ...rest } = item as Extract<HubGame, { game: unknown }>
  const props = defined(rest)
  for (const name of Object.keys(props))
    oneOf('A key in games', name, ['game', 'difficulty', 'size', 'variant'])
  return { entry: findGame(game ?? String(game)), props, followsWeek: Object.keys(props).length === 0 }
}

/** The hub's `games` prop. Throws if it is wrong. */
export function readHubGames(list: readonly HubGame[] = GAMES): TileGame[] {
  if (!Array.isArray(list) || list.length === 0)
    throw invalidOption('games', list, 'a list of at least one game')
  const games = list.map(readGame)
  const names = games.map(({ entry }) => entry.name)
  const repeated = names.find((name, index) => names.indexOf(name) < index)
  if (repeated) throw invalidOption('games', `${repeated}, ${repeated}`, 'each game once')
  return games
}
