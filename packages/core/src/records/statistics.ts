import { categoryKey, type Category, type GameResult } from './results.js'

const RECENT_COUNT = 10
const LEADERBOARD_LENGTH = 10

export interface Streak {
  current: number
  longest: number
}

/** Times are in milliseconds. A figure that needs more wins than there are is absent. */
export interface Statistics extends Category {
  started: number
  won: number
  /** From 0 to 1. */
  winRate: number
  averageTime?: number
  /** The fastest unaided win, or the fastest win if all were assisted. */
  best?: GameResult
  /** Likewise, the win with the fewest moves. */
  fewestMoves?: GameResult
  /** The mean of the last 5 wins without the fastest and the slowest, as in speed solving. */
  averageOf5?: number
  averageOf12?: number
  streak: Streak
  /** The last ten finished games, latest first. */
  recent: GameResult[]
  /** The best win of each of the first ten names. */
  leaderboard: GameResult[]
}

const byTime = (a: GameResult, b: GameResult) =>
  +a.assisted - +b.assisted || a.elapsed - b.elapsed || a.at - b.at
const byMoves = (a: GameResult, b: GameResult) =>
  +a.assisted - +b.assisted || a.moves - b.moves || a.at - b.at

const mean = (times: number[]) =>
  times.length ? times.reduce((sum, time) => sum + time) / times.length : undefined

function trimmedAverage(times: number[], count: number): number | undefined {
  return times.length < count
    ? undefined
    : mean(
        times
          .slice(-count)
          .sort((a, b) => a - b)
          .slice(1, -1),
      )
}

/** A game that was lost, revealed or given up ends a streak. One that is still in play does not. */
function winStreak(results: GameResult[]): Streak {
  const streak = { current: 0, longest: 0 }
  for (const { outcome, inPlay } of results) {
    if (outcome === 'won') streak.longest = Math.max(streak.longest, ++streak.current)
    else if (!inPlay) streak.current = 0
  }
  return streak
}

function bestOfEachName(ranked: GameResult[]): GameResult[] {
  const byName = new Map<string, GameResult>()
  for (const result of ranked) if (!byName.has(result.name ?? '')) byName.set(result.name ?? '', result)
  return [...byName.values()].slice(0, LEADERBOARD_LENGTH)
}

/** The figures of one category's results, of which there may be none. */
export function summarizeCategory(category: Category, results: GameResult[]): Statistics {
  const { game, rows, cols, variant, difficulty } = category
  const wins = results.filter(({ outcome }) => outcome === 'won')
  const times = wins.map(({ elapsed }) => elapsed)
  const ranked = [...wins].sort(byTime)
  return {
    game,
    rows,
    cols,
    variant,
    difficulty,
    started: results.length,
    won: wins.length,
    winRate: wins.length / (results.length || 1),
    averageTime: mean(times),
    best: ranked[0],
    fewestMoves: [...ranked].sort(byMoves)[0],
    averageOf5: trimmedAverage(times, 5),
    averageOf12: trimmedAverage(times, 12),
    streak: winStreak(results),
    recent: results
      .filter(({ outcome }) => outcome !== 'unfinished')
      .slice(-RECENT_COUNT)
      .reverse(),
    leaderboard: bestOfEachName(ranked),
  }
}

/** The figures of each category, most recently played first. `results` run from the oldest. */
export function summarizeResults(results: readonly GameResult[]): Statistics[] {
  const groups = new Map<string, GameResult[]>()
  for (const result of results) {
    const key = categoryKey(result)
    const group = groups.get(key)
    if (group) group.push(result)
    else groups.set(key, [result])
  }
  const lastPlayed = (group: GameResult[]) => group[group.length - 1].at
  return [...groups.values()]
    .sort((a, b) => lastPlayed(b) - lastPlayed(a))
    .map((group) => summarizeCategory(group[0], group))
}
