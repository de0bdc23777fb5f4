import fc from 'fast-check'
import { expect, it, vi } from 'vitest'
import { dateOfDay, dayNumberOf } from '../game/days.js'
import { range } from '../game/range.js'
import { isDayList, readDayList, writeDayList } from './day-list.js'
import { dailyStreak, isLate, milestoneOn, parseRestDays } from './streak.js'

const MONDAY = dayNumberOf('2028-02-21')
const someDays = fc
  .uniqueArray(fc.nat(40), { maxLength: 40, size: 'max' })
  .map((days) => days.map((day) => MONDAY + day))

it('agrees with a walk through the calendar, whatever the rest days', () => {
  const property = fc.property(someDays, someDays, fc.nat(5), (won, holidays, later) => {
    const today = MONDAY + 40 + later
    let [current, longest] = [0, 0]
    for (let day = MONDAY; day <= today; day++) {
      if (won.includes(day)) longest = Math.max(longest, ++current)
      else if (day < today && !holidays.includes(day)) current = 0
    }
    const isRestDay = parseRestDays((date) => holidays.includes(dayNumberOf(date)))
    expect(dailyStreak(won, dateOfDay(today), isRestDay)).toEqual({ current, longest })
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})

it.each([
  [undefined, '2028-02-28', 5],
  [undefined, '2028-02-29', 0],
  [[], '2028-02-26', 5],
  [[], '2028-02-27', 0],
  [[6, 7, 1], '2028-02-29', 5],
])('with the rest days %j, a working week stands on %s at %i', (restDays, today, current) => {
  expect(dailyStreak(range(5, MONDAY), today, parseRestDays(restDays)).current).toBe(current)
})

it('keeps a day that a flight west has made tomorrow, and ignores a clock that was far ahead', () => {
  const streakOn = (days) => dailyStreak(days, dateOfDay(MONDAY), parseRestDays()).current
  expect([[MONDAY, MONDAY + 1], [MONDAY + 1], [MONDAY, MONDAY + 99]].map(streakOn)).toEqual([2, 1, 1])
})

it('finds a milestone in the win that reaches it, also by mending, and only once', () => {
  const milestone = (length, index) =>
    milestoneOn(dateOfDay(MONDAY + index), range(length, MONDAY), dateOfDay(MONDAY + length), () => false)
  expect(range(101, 1).filter((length) => milestone(length, length - 1))).toEqual([7, 30, 100])
  expect([milestone(9, 5), milestone(14, 10), milestone(31, 20)]).toEqual([7, undefined, 30])
})

it('takes a result of 0.2 for late from the eighth local day on, and a newer one at its word', () => {
  vi.stubEnv('TZ', 'America/Los_Angeles')
  const lateAt = (time, late?) => isLate({ daily: '2028-02-21', at: Date.parse(time), late })
  expect([lateAt('2028-02-28T23:59'), lateAt('2028-02-29T00:00'), lateAt('2028-02-29T00:00', false)]).toEqual(
    [false, true, false],
  )
})

it('writes any days as a list that reads back, and regular years as a few characters', () => {
  const property = fc.property(fc.uniqueArray(fc.nat(3000), { minLength: 1, size: 'large' }), (days) => {
    expect(isDayList(writeDayList(days))).toBe(true)
    expect(readDayList(writeDayList(days))).toEqual(days.toSorted((a, b) => a - b))
  })
  fc.assert(property, { seed: 1, numRuns: 50 })
  expect(writeDayList(range(3640, MONDAY).filter((day) => (day - MONDAY) % 7 < 5))).toBe('3034 1f*520')
})
