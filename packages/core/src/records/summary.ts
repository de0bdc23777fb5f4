// What a win or a launcher needs to know of all results, in a few lines however many they are.

import { dayNumberOf } from '../game/days.js'
import { isDayList, readDayList, writeDayList } from './day-list.js'
import { hasFields, isObject } from './format.js'
import { categoryKey, type GameResult } from './results.js'
import { isLate } from './streak.js'

type Moment = Pick<GameResult, 'at' | 'id'>
/** The lowest time or count of an unassisted win, and the first game that reached it. */
type Best = Moment & { value: number }

export interface Summary {
  /** The last result that `count` and `wins` have counted. */
  through: Moment
  count: number
  /** By game: the wins since it was last lost, revealed or given up. */
  wins: Record<string, number>
  /** By game, as day lists: the daily puzzles that were won in time for the streak, and those won later. */
  days: Record<string, string>
  lateDays: Record<string, string>
  /** By category. */
  elapsed: Record<string, Best>
  moves: Record<string, Best>
}

export const byMoment = (a: Moment, b: Moment) => a.at - b.at || Number(a.id > b.id) - Number(a.id < b.id)

const isByGame = (value: unknown): value is Summary['days'] =>
  isObject(value) && Object.values(value).every(isDayList)

export const isSummary = (value: unknown): value is Summary =>
  hasFields(value, { days: isByGame, lateDays: isByGame })

function wonDays(known: Summary['days'][], results: GameResult[]): Summary['days'] {
  const byGame: Record<string, number[]> = {}
  for (const [game, list] of known.flatMap(Object.entries))
    byGame[game] = readDayList(list).concat(byGame[game] ?? [])
  for (const { game, daily, outcome } of results)
    if (daily && outcome === 'won') (byGame[game] ??= []).push(dayNumberOf(daily))
  return Object.fromEntries(Object.entries(byGame).map(([game, days]) => [game, writeDayList(days)]))
}

/** Puts summaries and further results together. Whatever they have in common counts once. */
export function summarize(summaries: Summary[], results: GameResult[]): Summary {
  const latest = [...summaries].sort((a, b) => byMoment(b.through, a.through)).at(0)
  const through = latest?.through ?? { at: 0, id: '' }
  const total: Summary = {
    through,
    count: latest?.count ?? 0,
    wins: { ...latest?.wins },
    days: wonDays(
      summaries.map(({ days }) => days),
      results.filter((result) => !isLate(result)),
    ),
    lateDays: wonDays(
      summaries.map(({ lateDays }) => lateDays),
      results.filter(isLate),
    ),
    elapsed: {},
    moves: {},
  }

  function offer(table: Record<string, Best>, category: string, best: Best): void {
    const known = table[category]
    if (!known || (best.value - known.value || byMoment(best, known)) < 0) table[category] = best
  }

  for (const summary of summaries) {
    for (const figure of ['elapsed', 'moves'] as const)
      for (const [category, best] of Object.entries(summary[figure])) offer(total[figure], category, best)
  }
  for (const result of results.filter(({ inPlay }) => !inPlay).sort(byMoment)) {
    const { id, at, game, outcome } = result
    if (byMoment(result, through) > 0) {
      total.through = { at, id }
      total.count++
      total.wins[game] = outcome === 'won' ? (total.wins[game] ?? 0) + 1 : 0
    }
    if (outcome !== 'won') continue
    for (const figure of result.assisted ? [] : (['elapsed', 'moves'] as const))
      offer(total[figure], categoryKey(result), { id, at, value: result[figure] })
  }
  return total
}

/** Whether this very win holds the record, which equalling it does not. */
export function holdsRecord(summary: Summary, figure: 'elapsed' | 'moves', win: GameResult): boolean {
  const best = summary[figure][categoryKey(win)]
  return best?.id === win.id && best.value === win[figure]
}
