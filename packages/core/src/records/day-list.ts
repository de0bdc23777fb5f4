// A set of days as short text: the number of its first week, and then each week's days as bits in hex. Weeks that
// repeat are written once, so `2964 1f*12 1d` is twelve full working weeks and one without its Tuesday.

/** Day 0 was a Thursday. */
const DAYS_SINCE_MONDAY = 3

export function writeDayList(days: Iterable<number>): string {
  const weeks = new Map<number, number>()
  for (const day of days) {
    const week = Math.floor((day + DAYS_SINCE_MONDAY) / 7)
    weeks.set(week, (weeks.get(week) ?? 0) | (1 << ((day + DAYS_SINCE_MONDAY) % 7)))
  }
  const numbers = [...weeks.keys()].sort((a, b) => a - b)
  const groups: { bits: number; count: number }[] = []
  for (let week = numbers[0]; week <= numbers[numbers.length - 1]; week++) {
    const [bits, last] = [weeks.get(week) ?? 0, groups.at(-1)]
    if (last?.bits === bits) last.count++
    else groups.push({ bits, count: 1 })
  }
  const words = groups.map(({ bits, count }) => bits.toString(16) + (count > 1 ? `*${count}` : ''))
  return [numbers[0], ...words].join(' ')
}

export const isDayList = (value: unknown): value is string =>
  typeof value === 'string' && /^\d{1,6}( [0-7]?[\da-f](\*\d{1,6})?)+$/.test(value)

export function readDayList(text = ''): number[] {
  const [first, ...words] = text.split(' ')
  const days: number[] = []
  let monday = Number(first) * 7 - DAYS_SINCE_MONDAY
  for (const word of words) {
    const [hex, count = 1] = word.split('*')
    const bits = parseInt(hex, 16)
    for (let left = Number(count); left > 0; left--, monday += 7)
      for (let offset = 0; offset < 7; offset++) if (bits & (1 << offset)) days.push(monday + offset)
  }
  return days
}
