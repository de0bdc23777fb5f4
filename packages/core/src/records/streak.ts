import { dateOfDay, dayNumberOf, daysBetween, localDate, weekdayOf } from '../game/days.js'
import { invalidOption, isIntegerIn, quote } from '../game/options.js'
import type { GameResult } from './results.js'
import type { Streak } from './statistics.js'

/** Days that never break a streak: ISO weekdays, or a function of the date. */
export type RestDays = readonly number[] | ((date: string) => boolean)

export type IsRestDay = (date: string) => boolean

const WEEKEND = [6, 7]
const MILESTONES = [100, 30, 7]

/** A puzzle that is solved within so many days of its date counts for the streak. */
const MENDING_DAYS = 7

/** Whether a win at this moment counts for the streak of that date's puzzle. */
export const isInTime = (date: string, time: number): boolean =>
  daysBetween(date, localDate(time)) <= MENDING_DAYS

/** Throws if the list is wrong. The function that it gives throws if the host's own fails. */
export function parseRestDays(restDays: RestDays = WEEKEND): IsRestDay {
  if (typeof restDays === 'function') return (date) => askCalendar(restDays, date)
  if (!Array.isArray(restDays)) throw invalidOption('rest-days', restDays, '[6, 7], (date) => boolean')
  for (const day of restDays)
    if (!isIntegerIn(day, 1, 7)) throw invalidOption('rest-days', day, '1 (Monday) – 7 (Sunday)')
  return (date) => restDays.includes(weekdayOf(date))
}

function askCalendar(calendar: IsRestDay, date: string): boolean {
  let answer: unknown
  try {
    answer = calendar(date)
  } catch (thrown) {
    throw invalidOption(`rest-days(${quote(date)})`, String(thrown), 'true, false')
  }
  // An async function would make every day a rest day.
  if (answer instanceof Promise) throw invalidOption(`rest-days(${quote(date)})`, 'Promise', 'true, false')
  return !!answer
}

/** A result says so itself, since its date of solving would change with the time zone. Those of 0.2 do not. */
export const isLate = ({ late, daily, at }: GameResult): boolean => late ?? (!!daily && !isInTime(daily, at))

/** Won days with no working day missed between them, as day numbers, oldest first. */
function runsOf(days: Iterable<number>, isRestDay: IsRestDay): number[][] {
  const runs: number[][] = []
  for (const day of [...new Set(days)].sort((a, b) => a - b)) {
    const run = runs.at(-1)
    if (run && reaches(run, day, isRestDay)) run.push(day)
    else runs.push([day])
  }
  return runs
}

/** Whether a run has begun by a day, and no working day was missed before that one. */
function reaches(run: number[], day: number, isRestDay: IsRestDay): boolean {
  for (let between = run[run.length - 1] + 1; between < day; between++)
    if (!isRestDay(dateOfDay(between))) return false
  return run[0] <= day
}

/** A streak stands until today is over. After a flight west, it may hold a day that is tomorrow again. */
function currentRun(runs: number[][], today: string, isRestDay: IsRestDay): number[] {
  const reaching = (day: number) => runs.find((run) => reaches(run, day, isRestDay))
  return reaching(dayNumberOf(today)) ?? reaching(dayNumberOf(today) + 1) ?? []
}

/** `days` are the numbers of those whose puzzle was won in time. */
export function dailyStreak(days: Iterable<number>, today: string, isRestDay: IsRestDay): Streak {
  const runs = runsOf(days, isRestDay)
  return {
    current: currentRun(runs, today, isRestDay).length,
    longest: Math.max(0, ...runs.map(({ length }) => length)),
  }
}

/** The milestone that the present streak has reached by the win of this date, and had not without it. */
export function milestoneOn(date: string, days: Iterable<number>, today: string, isRestDay: IsRestDay) {
  const run = currentRun(runsOf(days, isRestDay), today, isRestDay)
  const before = run.indexOf(dayNumberOf(date))
  const longerPart = Math.max(before, run.length - 1 - before)
  return before < 0 ? undefined : MILESTONES.find((count) => longerPart < count && count <= run.length)
}
