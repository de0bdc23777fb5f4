import { among, isCount, isDate, isEntry, isFlag, isText, isTime, optional } from './format.js'
import type { Check, Entries } from './format.js'

export const MAX_NAME_LENGTH = 40

/** What results are compared within. */
export interface Category {
  /** A game's name. It may be one that this page does not have. */
  game: string
  rows: number
  cols: number
  variant?: string
  /** The level, or `custom` for any puzzle that the widget did not generate. */
  difficulty?: string
}

export interface GameResult extends Category {
  id: string
  /** `unfinished` is a game that was started and then left, or is still going on. */
  outcome: 'won' | 'lost' | 'revealed' | 'unfinished'
  /** For an unfinished game: whether it is still going on. */
  inPlay?: boolean
  /** When it ended or was left, or when it started if it is in play, in milliseconds since 1970. */
  at: number
  /** Playing time in milliseconds. */
  elapsed: number
  moves: number
  hints: number
  mistakes: number
  /** The player had hints, or had played this puzzle before. */
  assisted: boolean
  name?: string
  /** The date, if this was a daily puzzle. */
  daily?: string
  /** Which of that date's puzzles it was. */
  edition?: string
  /** For a daily puzzle: it ended more than a week after its date, too late for the streak. */
  late?: boolean
}

/** Names are looked up in tables of messages, where one such as `constructor` would find something else. */
const isName = (value: unknown): value is string => isText(value) && !(value in Object.prototype)

const RESULT_FIELDS: Record<keyof GameResult, Check> = {
  id: isText,
  game: isName,
  rows: isCount,
  cols: isCount,
  variant: /* @__PURE__ */ optional(isName),
  difficulty: /* @__PURE__ */ optional(isName),
  outcome: /* @__PURE__ */ among('won', 'lost', 'revealed', 'unfinished'),
  inPlay: /* @__PURE__ */ optional(isFlag),
  at: isTime,
  elapsed: isCount,
  moves: isCount,
  hints: isCount,
  mistakes: isCount,
  assisted: isFlag,
  name: /* @__PURE__ */ optional(isText),
  daily: /* @__PURE__ */ optional(isDate),
  edition: /* @__PURE__ */ optional(isText),
  late: /* @__PURE__ */ optional(isFlag),
}

export const isResult = (value: unknown): value is GameResult => isEntry(value, RESULT_FIELDS)

export const categoryKey = ({ game, rows, cols, variant, difficulty }: Category): string =>
  `${game}/${rows}/${cols}/${variant ?? ''}/${difficulty ?? ''}`

/** An ending counts before having given up, and that before being in play. Of equals, the first counts. */
function counts(result: GameResult, over?: GameResult): boolean {
  const rank = ({ outcome, inPlay }: GameResult) => (outcome !== 'unfinished' ? 0 : inPlay === false ? 1 : 2)
  return !over || (rank(result) - rank(over) || result.at - over.at) < 0
}

/** One result for each game, oldest first, and the keys that could not be read. */
export function readResults(entries: Entries): { results: GameResult[]; unreadable: string[] } {
  const byId = new Map<string, GameResult>()
  const unreadable: string[] = []
  for (const [key, value] of entries) {
    if (!isResult(value)) unreadable.push(key)
    else if (counts(value, byId.get(value.id))) byId.set(value.id, value)
  }
  const results = [...byId.values()].sort((a, b) => a.at - b.at)
  // Older results do not say whether their game is in play. It counts as given up once a later one has ended.
  const lastEnding = new Map<string, number>()
  for (const result of results)
    if (result.outcome !== 'unfinished') lastEnding.set(categoryKey(result), result.at)
  const complete = (result: GameResult) =>
    result.outcome !== 'unfinished' || result.inPlay !== undefined
      ? result
      : { ...result, inPlay: result.at >= (lastEnding.get(categoryKey(result)) ?? 0) }
  return { results: results.map(complete), unreadable }
}
