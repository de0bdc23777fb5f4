// How a user's games stand, as the overview tells it. This needs no game's code, and reads no save.

import { editionOf, type Daily } from '../game/daily.js'
import { dayNumberOf } from '../game/days.js'
import type { PuzzleError } from '../game/errors.js'
import { readDayList } from '../records/day-list.js'
import type { GameResult } from '../records/results.js'
import { isInTime } from '../records/streak.js'
import type { Summary } from '../records/summary.js'
import { dailySlot, dateOfSlot } from './address.js'
import type { Bookmark, Standing } from './bookmarks.js'

/** What streaks are counted from. No move changes it. */
export interface Wins {
  /** Absent until it has been read. */
  summary?: Summary
  latest?: GameResult[]
  /** The bookmarks that say `isUnrecorded`. */
  awaitingResult?: Bookmark[]
}

export interface Overview extends Wins {
  /** Latest first. */
  bookmarks: Bookmark[]
  /** Why the store could not be read. */
  error?: PuzzleError
  latest: GameResult[]
}

/** A win of long ago has no `elapsed`. */
export type DailyStanding = Partial<Standing> & Pick<Standing, 'status'> & { assisted?: boolean }

const UNPLAYED: Standing = { status: 'new', done: 0, elapsed: 0 }

export const savedStanding = ({ bookmarks }: Overview, slot: string): Standing =>
  bookmarks.find((found) => found.slot === slot)?.standing ?? UNPLAYED

/** Results of 0.2 name no edition, and all their puzzles were generated. */
export const editionOfResult = ({ edition, rows, cols, variant, difficulty }: GameResult): string =>
  edition ?? editionOf({ size: { rows, cols }, variant, difficulty } as Parameters<typeof editionOf>[0])

/** The latest endings of one daily puzzle, oldest first. */
export const endingsOf = ({ latest }: Overview, { game, date, edition }: Daily): GameResult[] =>
  latest.filter(
    (result) =>
      result.game === game &&
      result.daily === date &&
      result.outcome !== 'unfinished' &&
      editionOfResult(result) === edition,
  )

/** A win stands, whatever was tried after it. Otherwise the save says how the puzzle is, or else its result. */
export function dailyStanding(overview: Overview, daily: Daily): DailyStanding {
  const endings = endingsOf(overview, daily)
  const win = endings.find(({ outcome }) => outcome === 'won')
  if (win) return { status: 'won', done: 100, elapsed: win.elapsed, assisted: win.assisted }
  const saved = savedStanding(overview, dailySlot(daily))
  if (saved.status !== 'new') return saved
  if (endings.length > 0) return { status: endings[0].outcome as Standing['status'] }
  // Of earlier wins only the day is known, and not which edition it was.
  const isRecent = overview.latest.some((result) => result.game === daily.game && result.daily === daily.date)
  const wasWon = !isRecent && solvedDays(overview, [daily.game]).has(dayNumberOf(daily.date))
  return wasWon ? { status: 'won', done: 100 } : saved
}

/** Games that have ended, on a page that closed before it could store their result. */
export const unrecorded = ({ awaitingResult = [], latest = [] }: Wins): Bookmark[] =>
  awaitingResult.filter(
    ({ last }) => !latest.some(({ id, outcome }) => outcome !== 'unfinished' && last.includes(id)),
  )

/** The numbers of the days whose puzzle, in any of these games, was won in time for the streak. */
export function streakDays(wins: Wins, games: readonly string[]): Set<number> {
  const days = new Set(games.flatMap((game) => readDayList(wins.summary?.days[game])))
  for (const { slot, standing, at } of unrecorded(wins)) {
    const date = games.includes(slot.split('/')[1]) && standing?.status === 'won' && dateOfSlot(slot)
    if (date && isInTime(date, at)) days.add(dayNumberOf(date))
  }
  return days
}

/** The same, with those that were won later. */
export function solvedDays(wins: Wins, games: readonly string[]): Set<number> {
  const late = games.flatMap((game) => readDayList(wins.summary?.lateDays[game]))
  return new Set([...streakDays(wins, games), ...late])
}
