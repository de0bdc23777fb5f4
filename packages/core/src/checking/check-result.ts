import { checkDate } from '../game/days.js'
import type { GameDefinition } from '../game/definition.js'
import { checkLaterOptions, checkList, checkObject, invalidOption, oneOf } from '../game/options.js'
import { parseSettings, type Difficulty, type GameSettings } from '../game/settings.js'
import { GAMES } from '../games/index.js'
import {
  checkDailyPuzzle,
  checkGivenPuzzle,
  checkLevel,
  checkSettings,
  settingsOfPuzzle,
} from './check-puzzle.js'
import { checkLeastTime, checkLongestTime } from './check-time.js'
import { readEnding, type Ending } from './read-ending.js'
import { wrongField } from './refusal.js'
import { replayEnding } from './replay-ending.js'

export interface CheckResultOptions {
  /** The name of the game that it must be. */
  game?: string
  /** It must be the daily puzzle of this date. */
  date?: string
  /** The size, variant and level that it must have. One that is left out may be any. */
  settings?: GameSettings
  /** The puzzle that you gave the card, as an object or text. It then stands in for the date's own. */
  puzzle?: unknown
  /** The definitions of your own games, besides the built-in ones. */
  games?: readonly GameDefinition[]
}

export interface CheckedResult {
  id: string
  game: string
  outcome: 'won' | 'lost' | 'revealed'
  rows: number
  cols: number
  variant?: string
  difficulty?: Difficulty
  /** The date, if it was a daily puzzle. */
  daily?: string
  /** Playing time in milliseconds. */
  elapsed: number
  moves: number
  hints: number
  mistakes: number
  assisted: boolean
}

const FUNCTIONS = ['parsePuzzle', 'parseMove', 'generate', 'category']

function findGame({ games = [], game: expected }: CheckResultOptions, ending: Ending): GameDefinition {
  checkList('games', games)
  for (const game of games)
    if (!game?.settings || FUNCTIONS.some((part) => typeof Reflect.get(game, part) !== 'function'))
      throw invalidOption('games', game, 'definitions, such as sudokuGame')
  const all = [...games, ...GAMES]
  const names = [...new Set(all.map(({ name }) => name))]
  const game = all.find(({ name }) => name === ending.game)
  if (expected !== undefined) oneOf('game', expected, names)
  if (!game) throw wrongField('unknown-game', 'game', ending.game, names.map(String).join(', '))
  if (expected !== undefined && expected !== game.name)
    throw wrongField('wrong-game', 'game', game.name, expected)
  return game
}

/** The true figures of an `end` payload. It throws a `PuzzleError` for one that no card could have given. */
export function checkResult(posted: unknown, options: CheckResultOptions = {}): CheckedResult {
  checkLaterOptions('options', options)
  const { date, settings = {}, puzzle: given } = options
  checkObject('settings', settings)
  if (date !== undefined) checkDate('date', date)

  const ending = readEnding(posted)
  const { id, outcome, difficulty, daily, elapsed, moves, hints, mistakes, assisted } = ending
  const game = findGame(options, ending)
  parseSettings(game, settings)
  if (date !== undefined && daily !== date) throw wrongField('wrong-date', 'daily', daily, date)
  checkLongestTime(elapsed)

  const puzzle = game.parsePuzzle(ending.puzzle)
  const played = settingsOfPuzzle(game, puzzle, ending)
  checkSettings(game, played, settings)
  if (given !== undefined) checkGivenPuzzle(puzzle, game.parsePuzzle(given, settings))
  checkLeastTime(game, replayEnding(game, puzzle, ending), elapsed)
  // Making or grading a puzzle costs the most, so it comes last.
  if (daily && given === undefined) checkDailyPuzzle(game, puzzle, daily, played)
  else checkLevel(game, puzzle, ending)

  const figures = { elapsed, moves, hints, mistakes, assisted }
  return { id, game: game.name, outcome, ...game.category(puzzle), difficulty, daily, ...figures }
}
