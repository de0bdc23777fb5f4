import { invalidOption, oneOf } from '@puzzle-widgets/core/internal'
import { defineGame, type GameEntry } from '../card/view.js'
import { GAMES } from './index.js'

/** Options that have been through `withAppDefaults`. */
interface WithAppGames {
  appGames?: unknown
}

export const namesOf = (games: readonly GameEntry[]): string[] => games.map(({ name }) => name)

export function checkEachOnce(games: readonly GameEntry[]): void {
  const repeated = namesOf(games).find((name, index, names) => names.indexOf(name) < index)
  if (repeated) throw invalidOption('games', `${repeated}, ${repeated}`, 'each game once')
}

function readOwnGame(item: GameEntry): GameEntry {
  if (typeof item?.load !== 'function') throw invalidOption('games', item, 'what defineGame returns')
  if (namesOf(GAMES).includes(item.name))
    throw invalidOption('games', item.name, 'a name that no built-in game has')
  return defineGame(item)
}

/** The built-in games, and then those of the plugin's `games`. Throws if that is wrong. */
export function listGames({ appGames }: WithAppGames): readonly GameEntry[] {
  if (appGames == null) return GAMES
  if (!Array.isArray(appGames)) throw invalidOption('games', appGames, 'a list of what defineGame returns')
  const own = Array.from(appGames, readOwnGame)
  checkEachOnce(own)
  return [...GAMES, ...own]
}

/** For what has to be drawn beside the error of a wrong list. */
export function listGamesOrBuiltIn(options: WithAppGames): readonly GameEntry[] {
  try {
    return listGames(options)
  } catch {
    return GAMES
  }
}

/** The game that a `game` prop names or holds. Throws if there is none. */
export function findGame(games: readonly GameEntry[], game: string | GameEntry = games[0]): GameEntry {
  if (typeof game === 'object') return defineGame(game)
  const names = namesOf(games)
  return games[names.indexOf(oneOf('game', game, names))]
}
