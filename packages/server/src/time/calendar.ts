import { addDays } from '@puzzle-widgets/core/internal'

const TWO_DAYS = 48 * 3_600_000

export interface Day {
  /** Such as `2026-01-31`. */
  date: string
  /** The date on which its week began. */
  monday: string
  endsAt: number
}

/** Returns a function that gives the day of a moment in the zone. */
export function createCalendar(timeZone: string | undefined): (time: number) => Day {
  const format = new Intl.DateTimeFormat('en', {
    timeZone,
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
  })

  function dateAt(time: number): string {
    const parts = Object.fromEntries(format.formatToParts(time).map(({ type, value }) => [type, value]))
    return `${parts.year}-${parts.month}-${parts.day}`
  }

  // Searched for, since a change of the clocks makes a day longer or shorter, or skips its midnight.
  function endOf(date: string, within: number): number {
    let after = within + TWO_DAYS
    while (after - within > 1) {
      const middle = Math.floor((within + after) / 2)
      if (dateAt(middle) === date) within = middle
      else after = middle
    }
    return after
  }

  let latest: { day: Day; since: number } | undefined
  return (time) => {
    if (!latest || time < latest.since || time >= latest.day.endsAt) {
      const date = dateAt(time)
      const daysIntoWeek = (new Date(date).getUTCDay() + 6) % 7
      latest = { day: { date, monday: addDays(date, -daysIntoWeek), endsAt: endOf(date, time) }, since: time }
    }
    return latest.day
  }
}
