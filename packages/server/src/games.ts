import { PuzzleError, type GameDefinition } from '@puzzle-widgets/core'
import { invalidOption, quote } from '@puzzle-widgets/core/internal'
import { parseRaceSettings } from '@puzzle-widgets/core/internal/race'

/** The games that a server races, by name. */
export type Games = ReadonlyMap<string, GameDefinition>

/** A name is joined with others into the ids of rooms and channels, so it must hold no separator. */
const NAME = /^[a-z][a-z\d-]{0,39}$/

/** Finds at the start what would otherwise fail in the middle of somebody's race. */
function checkParts(game: GameDefinition, option: string): void {
  const functions = {
    generate: game.generate,
    parseMove: game.parseMove,
    completion: game.completion,
    'rules.start': game.rules?.start,
    'rules.apply': game.rules?.apply,
    'rules.isSolved': game.rules?.isSolved,
  }
  for (const [part, value] of Object.entries(functions))
    if (typeof value !== 'function') throw invalidOption(`${option}.${part}`, value, 'a function')
  try {
    parseRaceSettings(game)
  } catch {
    throw invalidOption(`${option}.settings`, game.settings, 'settings of which at least one choice is raced')
  }
}

/** Those of a host's definitions that can be raced. Throws if the list is wrong. */
export function checkGames(list: readonly GameDefinition[]): Games {
  if (!Array.isArray(list)) throw invalidOption('games', list, 'an array of game definitions')
  const names = new Set<string>()
  const raced = new Map<string, GameDefinition>()
  for (const [index, game] of list.entries()) {
    const option = `games[${index}]`
    if (typeof game !== 'object' || !game) throw invalidOption(option, game, 'a game definition')
    const { name } = game
    if (typeof name !== 'string' || !NAME.test(name))
      throw invalidOption(`${option}.name`, name, 'up to 40 of a–z, 0–9 and -, starting with a letter')
    if (names.has(name)) throw invalidOption(`${option}.name`, name, 'a name that no other game has')
    names.add(name)
    if (!game.race) continue
    checkParts(game, option)
    raced.set(name, game)
  }
  if (raced.size === 0) throw invalidOption('games', list, 'at least one definition that has `race`')
  return raced
}

/** A stored room may be of a game that the host has since taken off the list. */
export function gameNamed(games: Games, name: string): GameDefinition {
  const game = games.get(name)
  if (game) return game
  const value = quote(name)
  throw new PuzzleError('unavailable-game', `This server does not race ${value}.`, { value })
}
