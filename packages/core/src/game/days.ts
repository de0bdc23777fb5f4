// Calendar dates, written as `2026-01-31`. They are counted in UTC, where every day is as long as the next.

import { invalidOption } from './options.js'

const DAY_MS = 86_400_000

/** The days since 1970. */
export const dayNumberOf = (date: string): number => Date.parse(date) / DAY_MS

export const dateOfDay = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10)

export const addDays = (date: string, days: number): string => dateOfDay(dayNumberOf(date) + days)

export const daysBetween = (first: string, last: string): number => dayNumberOf(last) - dayNumberOf(first)

/** From 1 for Monday to 7 for Sunday. */
export const weekdayOf = (date: string): number => new Date(date).getUTCDay() || 7

/** The local calendar date of a moment. */
export function localDate(time: number): string {
  const date = new Date(time)
  return dateOfDay(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS)
}

export function checkDate(option: string, value: unknown): string {
  const day = typeof value === 'string' && /^\d{4}-\d\d-\d\d$/.test(value) ? dayNumberOf(value) : NaN
  // `Date` reads 30 February as a day in March.
  if (day >= 0 && dateOfDay(day) === value) return value
  throw invalidOption(option, value, 'YYYY-MM-DD, a real date from 1970')
}
