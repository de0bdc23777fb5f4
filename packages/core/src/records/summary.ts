// What a win or a launcher needs to know of all results, in a size that does not grow with them.

import { addDays, daysBetween } from '../game/days.js'
import { categoryKey, type GameResult } from './results.js'

/** Only the latest run is a streak. A few more let a result that comes late join two of them. */
const KEPT_RUNS = 5

type Moment = Pick<GameResult, 'at' | 'id'>
/** The lowest time or count of an unassisted win, and the first game that reached it. */
type Best = Moment & { value: number }
/** Days in a row whose daily puzzle was won. */
type Run = { first: string; last: string }

export interface Summary {
  /** The last result that `count` and `wins` have counted. */
  through: Moment
  count: number
  /** By game: the wins since it was last lost, revealed or given up. */
  wins: Record<string, number>
  /** By game, latest first. */
  runs: Record<string, Run[]>
  /** By category. */
  elapsed: Record<string, Best>
  moves: Record<string, Best>
}

export const byMoment = (a: Moment, b: Moment) => a.at - b.at || Number(a.id > b.id) - Number(a.id < b.id)

function joinRuns(runs: Run[]): Run[] {
  const joined: Run[] = []
  for (const run of runs.sort((a, b) => b.last.localeCompare(a.last))) {
    const later = joined.at(-1)
    if (!later || addDays(run.last, 1) < later.first) joined.push({ ...run })
    else if (run.first < later.first) later.first = run.first
  }
  return joined.slice(0, KEPT_RUNS)
}

/** Puts summaries and further results together. Whatever they have in common counts once. */
export function summarize(summaries: Summary[], results: GameResult[]): Summary {
  const latest = [...summaries].sort((a, b) => byMoment(b.through, a.through)).at(0)
  const through = latest?.through ?? { at: 0, id: '' }
  const total: Summary = {
    through,
    count: latest?.count ?? 0,
    wins: { ...latest?.wins },
    runs: {},
    elapsed: {},
    moves: {},
  }

  function offer(table: Record<string, Best>, category: string, best: Best): void {
    const known = table[category]
    if (!known || (best.value - known.value || byMoment(best, known)) < 0) table[category] = best
  }

  for (const summary of summaries) {
    for (const [game, runs] of Object.entries(summary.runs)) (total.runs[game] ??= []).push(...runs)
    for (const figure of ['elapsed', 'moves'] as const)
      for (const [category, best] of Object.entries(summary[figure])) offer(total[figure], category, best)
  }
  for (const result of results.filter(({ inPlay }) => !inPlay).sort(byMoment)) {
    const { id, at, game, daily, outcome } = result
    if (byMoment(result, through) > 0) {
      total.through = { at, id }
      total.count++
      total.wins[game] = outcome === 'won' ? (total.wins[game] ?? 0) + 1 : 0
    }
    if (outcome !== 'won') continue
    if (daily) (total.runs[game] ??= []).push({ first: daily, last: daily })
    for (const figure of result.assisted ? [] : (['elapsed', 'moves'] as const))
      offer(total[figure], categoryKey(result), { id, at, value: result[figure] })
  }
  for (const [game, runs] of Object.entries(total.runs)) total.runs[game] = joinRuns(runs)
  return total
}

/** Whether this very win holds the record, which equalling it does not. */
export function holdsRecord(summary: Summary, figure: 'elapsed' | 'moves', win: GameResult): boolean {
  const best = summary[figure][categoryKey(win)]
  return best?.id === win.id && best.value === win[figure]
}

export const isDailyWon = ({ runs }: Summary, game: string, date: string): boolean =>
  !!runs[game]?.some(({ first, last }) => first <= date && date <= last)

/** Days in a row. The streak stands until today is over, so it may end yesterday. */
export function daysInARow({ runs }: Summary, game: string, today: string): number {
  const run = runs[game]?.find(({ first, last }) => first <= today && addDays(today, -1) <= last)
  return run ? daysBetween(run.first, run.last < today ? run.last : today) + 1 : 0
}
