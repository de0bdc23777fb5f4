/** Making one takes far longer than using it, and a calendar words dozens of dates. */
const formats: Record<string, Intl.DateTimeFormat> = {}

/** A calendar date in words, by default such as "Jan 15". `Date` reads such a date as midnight UTC. */
export function formatDate(
  date: string,
  locale: string,
  parts: Intl.DateTimeFormatOptions = { month: 'short', day: 'numeric' },
): string {
  const options = { ...parts, timeZone: 'UTC', numberingSystem: 'latn', calendar: 'gregory' }
  return (formats[locale + JSON.stringify(parts)] ??= new Intl.DateTimeFormat(locale, options)).format(
    new Date(date),
  )
}
