import { PuzzleError, type GameDefinition } from '@puzzle-widgets/core'
import { quote } from '@puzzle-widgets/core/internal'
import {
  CONTEST_PERIODS,
  parseRaceSettings,
  RACE_LIMITS,
  type RaceIntent,
  type RaceRequests,
} from '@puzzle-widgets/core/internal/race'
import * as v from 'valibot'
import { gameNamed, type Games } from '../games.js'
import { LIMITS } from '../limits.js'

export type RequestName = keyof RaceRequests
export type RequestOf<Name extends RequestName> = Parameters<RaceRequests[Name]>[0]
type RequestSchemas = { [Name in RequestName]: v.GenericSchema<unknown, RequestOf<Name>> }

/** Control characters, and halves of surrogate pairs, which no database stores faithfully. */
export const UNPRINTABLE = /[\p{Cc}\p{Cs}]/gu

export const text = (max: number) =>
  v.pipe(
    v.string(),
    v.check(
      (value) => value !== '' && [...value].length <= max && value.search(UNPRINTABLE) < 0,
      `1 to ${max} printable characters`,
    ),
  )

const integer = (min: number, max: number) =>
  v.pipe(
    v.number(),
    v.check(
      (value) => Number.isInteger(value) && value >= min && value <= max,
      `a whole number, ${min} to ${max}`,
    ),
  )

const race = text(LIMITS.idLength)
const from = integer(0, LIMITS.movesPerRace)
const code = v.pipe(text(RACE_LIMITS.nameLength), v.toUpperCase())

const intent = v.variant('type', [
  // Only the room knows its game, so `parseMoves` reads the move later.
  v.object({ type: v.literal('move'), move: v.unknown() }),
  v.object({ type: v.picklist(['undo', 'redo']) }),
])

const batchSize = `1 to ${RACE_LIMITS.intentsPerMessage} intents`
const intents = v.pipe(
  v.array(intent),
  v.minLength(1, batchSize),
  v.maxLength(RACE_LIMITS.intentsPerMessage, batchSize),
)

const gameIn = (games: Games) => v.picklist([...games.keys()])

const settingsIn = (games: Games) =>
  v.pipe(
    v.looseObject({ game: gameIn(games) }),
    v.rawTransform(({ dataset: { value: input }, addIssue, NEVER }) => {
      try {
        const { size, variant, difficulty } = input
        return parseRaceSettings(gameNamed(games, input.game), { size, variant, difficulty })
      } catch (error) {
        if (!(error instanceof PuzzleError)) throw error
        const { option: key = 'game', expected } = error.details
        addIssue({
          message: expected,
          path: [{ type: 'object', origin: 'value', input, key, value: input[key] }],
        })
        return NEVER
      }
    }),
  )

/** Fields that are not named here or by the game are dropped, so nothing that a client adds is ever stored. */
export function requestSchemas(games: Games): RequestSchemas {
  const game = gameIn(games)
  const settings = settingsIn(games)
  const someGames = v.object({ games: v.pipe(v.array(game), v.maxLength(games.size, 'each game once')) })
  return {
    create: settings,
    join: v.object({ code }),
    open: v.object({ code, settings }),
    resume: someGames,
    resumeDaily: someGames,
    today: someGames,
    daily: v.object({
      game,
      date: v.optional(v.pipe(v.string(), v.isoDate('a date, such as 2026-01-31'))),
      isCountedDown: v.optional(v.boolean()),
    }),
    look: v.object({ code, mayOpen: v.boolean() }),
    leave: v.object({}),
    stepAway: v.object({ forGood: v.boolean() }),
    log: v.object({ race, from }),
    ready: v.object({ ready: v.boolean() }),
    play: v.object({ race, from, intents }),
    finish: v.object({ race }),
    giveUp: v.object({ race }),
    leaderboard: v.object({ game }),
    standings: v.object({ game: v.optional(game), period: v.picklist(CONTEST_PERIODS) }),
  }
}

/** The intents with the game's own copy of each move. Whether a move fits the board is for the rules to say. */
export function parseMoves(game: GameDefinition, sent: readonly RaceIntent[]): RaceIntent[] {
  return sent.map((intent, index) => {
    if (intent.type !== 'move') return intent
    try {
      const move = game.parseMove(intent.move)
      if (!game.race?.forbids?.(move) && JSON.stringify(move).length <= LIMITS.moveBytes)
        return { type: 'move', move }
    } catch {
      // The game's own words are not passed on, since they may quote the move.
    }
    const details = { option: `intents.${index}.move`, expected: `a move that a race of ${game.name} allows` }
    const message = `The "play" request has a bad "${details.option}". Expected: ${details.expected}.`
    throw new PuzzleError('invalid-message', message, details)
  })
}

/** The error names the field at fault and never quotes it, since it may be huge or a secret. */
export function parse<T>(
  schema: v.GenericSchema<unknown, T>,
  input: unknown,
  subject: string,
  errorCode: 'invalid-message' | 'unauthorized' = 'invalid-message',
): T {
  const result = v.safeParse(schema, input, { abortEarly: true })
  if (result.success) return result.output
  const [issue] = result.issues
  const option = v.getDotPath(issue) ?? undefined
  if (issue.expected === 'never')
    throw new PuzzleError(errorCode, `${subject} has an unknown ${quote(option)}.`, { option: quote(option) })
  const isMissing = option !== undefined && issue.input === undefined
  const expected = isMissing ? 'a value' : issue.kind === 'schema' ? (issue.expected ?? '') : issue.message
  const fault = option ? `has ${isMissing ? 'no' : 'a bad'} "${option}"` : 'is not valid'
  throw new PuzzleError(errorCode, `${subject} ${fault}. Expected: ${expected}.`, { option, expected })
}
