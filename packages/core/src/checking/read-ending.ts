// The size and the shape of a posted `end` payload, before anything costly is done with it.

import { checkDate } from '../game/days.js'
import { quote } from '../game/options.js'
import { DIFFICULTIES } from '../game/settings.js'
import { among, isCount, isFlag, isObject, isText, optional, type Fields } from '../records/format.js'
import { refusal, tooLarge, wrongField } from './refusal.js'

/** Several times the moves of a slow player on the largest sliding board. */
const MOST_ACTIONS = 30_000
/** In the puzzle and the log together, counting every number, text, list and object. */
const MOST_VALUES = 300_000
const MOST_DEPTH = 20

function isRealDate(value: unknown): value is string {
  try {
    return !!checkDate('daily', value)
  } catch {
    return false
  }
}

const FIELDS = {
  game: isText,
  id: (value: unknown): value is string => isText(value) && /^[\w-]{1,64}$/.test(value),
  outcome: among('won', 'lost', 'revealed'),
  puzzle: (value: unknown): value is unknown => value !== undefined,
  log: (value: unknown): value is unknown[] => Array.isArray(value),
  elapsed: isCount,
  moves: isCount,
  hints: isCount,
  mistakes: isCount,
  assisted: isFlag,
  difficulty: optional(among(...DIFFICULTIES)),
  daily: optional(isRealDate),
}

const EXPECTED: Partial<Record<string, string>> = {
  game: 'a name',
  id: 'up to 64 letters, digits, _ and -',
  outcome: 'won, lost, revealed',
  puzzle: 'the puzzle that was played',
  log: 'array',
  assisted: 'true, false',
  difficulty: DIFFICULTIES.join(', '),
  daily: 'YYYY-MM-DD, a real date',
}

export type Ending = Fields<typeof FIELDS>

function checkSize({ puzzle, log }: Ending): void {
  if (log.length > MOST_ACTIONS) throw tooLarge(MOST_ACTIONS, 'actions')
  let values = 0
  function count(value: unknown, depth: number): void {
    if (++values > MOST_VALUES) throw tooLarge(MOST_VALUES, 'values')
    if (depth > MOST_DEPTH) throw tooLarge(MOST_DEPTH, 'levels of nesting')
    if (typeof value !== 'object' || !value) return
    for (const part of Array.isArray(value) ? value : Object.values(value)) count(part, depth + 1)
  }
  count([puzzle, log], 0)
}

/** A copy of the known fields. A backend may have written `null` for those that were absent. */
export function readEnding(posted: unknown): Ending {
  if (!isObject(posted))
    throw refusal('malformed', `A result is the object that \`end\` gives, and this is ${quote(posted)}.`)
  const fields = Object.entries(FIELDS).map(([name, isRight]) => {
    const value: unknown = Reflect.get(posted, name) ?? undefined
    if (!isRight(value)) throw wrongField('malformed', name, value, EXPECTED[name] ?? 'a whole number from 0')
    return [name, value]
  })
  const ending: Ending = Object.fromEntries(fields)
  checkSize(ending)
  return ending
}
