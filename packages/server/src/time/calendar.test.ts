import { expect, it } from 'vitest'
import { createCalendar } from './calendar.js'

it.each([
  ['UTC', '2026-01-01T00:00Z', '2026-01-01', '2025-12-29', '2026-01-02T00:00Z'],
  ['Asia/Shanghai', '2026-03-08T16:00Z', '2026-03-09', '2026-03-09', '2026-03-09T16:00Z'],
  // Days of 23 and of 25 hours, and one that is followed by no midnight.
  ['America/New_York', '2026-03-08T05:00Z', '2026-03-08', '2026-03-02', '2026-03-09T04:00Z'],
  ['Europe/Berlin', '2026-10-24T22:00Z', '2026-10-25', '2026-10-19', '2026-10-25T23:00Z'],
  ['America/Santiago', '2024-09-07T12:00Z', '2024-09-07', '2024-09-02', '2024-09-08T04:00Z'],
])('finds the day in %s at %s', (zone, moment, date, monday, end) => {
  expect(createCalendar(zone)(Date.parse(moment))).toEqual({ date, monday, endsAt: Date.parse(end) })
})
