// Holds a posted puzzle to the date, the settings and the level that are claimed for it.

import { dailyPuzzle, editionOf } from '../game/daily.js'
import type { GameDefinition } from '../game/definition.js'
import { PuzzleError } from '../game/errors.js'
import { parseSettings, settingsOf, type GameSettings } from '../game/settings.js'
import { resultRulesOf } from '../games/result-rules.js'
import { canonical } from '../records/format.js'
import type { Ending } from './read-ending.js'
import { refusal, wrongField } from './refusal.js'

/** A day's results are mostly of a few puzzles, and making one is the slow part of a check. */
const KEPT_DAILIES = 50
const dailies = new WeakMap<GameDefinition, Map<string, string>>()

function dailyText(game: GameDefinition, date: string, settings: GameSettings): string {
  const kept = dailies.get(game) ?? new Map<string, string>()
  const key = `${date} ${editionOf(settings)}`
  const text = kept.get(key) ?? canonical(game.parsePuzzle(dailyPuzzle(game, date, settings)))
  dailies.set(game, new Map([...kept.set(key, text)].slice(-KEPT_DAILIES)))
  return text
}

/** The settings that a card shows for the puzzle. */
export function settingsOfPuzzle(
  game: GameDefinition,
  puzzle: unknown,
  { difficulty }: Ending,
): GameSettings {
  const { rows, cols, variant } = game.category(puzzle)
  return { size: rows === cols ? rows : { rows, cols }, variant, difficulty }
}

export function checkSettings(game: GameDefinition, played: GameSettings, expected: GameSettings): void {
  for (const [name] of settingsOf(game)) {
    const [found, wanted] = [played, expected].map((settings) => editionOf({ [name]: settings[name] }))
    if (expected[name] !== undefined && found !== wanted)
      throw wrongField('wrong-settings', name, played[name] && found, wanted)
  }
}

export function checkGivenPuzzle(puzzle: unknown, given: unknown): void {
  if (canonical(puzzle) !== canonical(given))
    throw refusal('wrong-puzzle', 'The result is of another puzzle than the one that was given.')
}

export function checkDailyPuzzle(
  game: GameDefinition,
  puzzle: unknown,
  date: string,
  played: GameSettings,
): void {
  let isRight = false
  try {
    const settings = parseSettings(game, played)
    isRight =
      settings.difficulty === played.difficulty && dailyText(game, date, settings) === canonical(puzzle)
  } catch (error) {
    // Settings that the game makes no puzzle for have no daily puzzle either.
    if (!(error instanceof PuzzleError)) throw error
  }
  if (isRight) return
  const message = `The puzzle is not the ${editionOf(played)} ${game.name} of ${date}. For a daily puzzle of your own, pass the \`puzzle\` option.`
  throw refusal('wrong-puzzle', message)
}

export function checkLevel(game: GameDefinition, puzzle: unknown, { difficulty }: Ending): void {
  if (!difficulty) return
  const hasLevel = resultRulesOf(game)?.hasLevel
  const isOffered = game.settings.difficulty?.offered.includes(difficulty)
  if (
    hasLevel?.(puzzle, difficulty) ??
    (game.grade ? game.grade(puzzle).difficulty === difficulty : isOffered)
  )
    return
  throw wrongField('wrong-level', 'difficulty', difficulty, 'the level of its puzzle')
}
