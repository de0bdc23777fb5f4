import { localDate } from '../game/days.js'
import type { GameResult } from './results.js'

/** Without it, Excel reads the file in the system's code page and garbles Chinese names. */
export const BYTE_ORDER_MARK = '\uFEFF'

type Column = (result: GameResult) => string | number | undefined

/** An unfinished game was recorded at its first move, so its figures say nothing of how far it got. */
const onceEnded =
  (read: Column): Column =>
  (result) =>
    result.outcome === 'unfinished' ? undefined : read(result)

const COLUMNS: Record<string, Column> = {
  date: ({ at }) => `${localDate(at)} ${new Date(at).toTimeString().slice(0, 8)}`,
  game: ({ game }) => game,
  size: ({ rows, cols }) => `${rows}x${cols}`,
  variant: ({ variant }) => variant,
  level: ({ difficulty }) => difficulty,
  outcome: ({ outcome }) => outcome,
  name: ({ name }) => name,
  seconds: /* @__PURE__ */ onceEnded(({ elapsed }) => elapsed / 1000),
  moves: /* @__PURE__ */ onceEnded(({ moves }) => moves),
  hints: /* @__PURE__ */ onceEnded(({ hints }) => hints),
  mistakes: /* @__PURE__ */ onceEnded(({ mistakes }) => mistakes),
  assisted: /* @__PURE__ */ onceEnded(({ assisted }) => (assisted ? 'yes' : 'no')),
  daily: ({ daily }) => daily,
}

// A spreadsheet that splits on semicolons or tabs starts a new cell after one, quotes or not.
const FORMULA_START = /(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g

function field(value: string | number = ''): string {
  if (typeof value === 'number') return String(value)
  const inert = value.replace(FORMULA_START, "$1'")
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replace(/"/g, '""')}"` : inert
}

export const csvLine = (values: readonly (string | number | undefined)[]): string =>
  `${values.map((value) => field(value)).join(',')}\r\n`

export function resultsToCsv(results: readonly GameResult[]): string {
  const rows = results.map((result) => Object.values(COLUMNS).map((read) => read(result)))
  return BYTE_ORDER_MARK + [Object.keys(COLUMNS), ...rows].map(csvLine).join('')
}
