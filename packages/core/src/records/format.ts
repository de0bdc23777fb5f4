// What all stored entries share, and what their fields are held to when they are read.

import { isIntegerIn } from '../game/options.js'

export const FORMAT_VERSION = 1

/** Stored values by their keys, which leave out the user. */
export type Entries = ReadonlyMap<string, unknown>

export type Check<T = unknown> = (value: unknown) => value is T

/** The object that passes a table of checks. */
export type Fields<Table> = Partial<Checked<Table>> & {
  [Name in keyof Table as undefined extends Checked<Table>[Name] ? never : Name]: Checked<Table>[Name]
}
type Checked<Table> = { [Name in keyof Table]: Table[Name] extends Check<infer T> ? T : never }

/** The last moment of the year 9999, past which dates have no ordinary notation. */
const LAST_TIME = 253_402_300_799_999

export const isObject = (value: unknown): value is object => Object(value) === value && !Array.isArray(value)
export const isCount = (value: unknown): value is number => isIntegerIn(value, 0, Number.MAX_SAFE_INTEGER)
export const isTime = (value: unknown): value is number => isIntegerIn(value, 0, LAST_TIME)
export const isText = (value: unknown) => typeof value === 'string'
export const isFlag = (value: unknown) => typeof value === 'boolean'
export const isTexts = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText)
export const isDate = (value: unknown): value is string =>
  isText(value) && /^\d{4}-\d\d-\d\d$/.test(value) && Date.parse(value) >= 0

export function optional<T>(check: Check<T>) {
  return (value: unknown): value is T | undefined => value === undefined || check(value)
}

export function among<const T>(...allowed: T[]) {
  return (value: unknown): value is T => allowed.includes(value as T)
}

export function hasFields<Table extends Record<string, Check>>(
  value: unknown,
  table: Table,
): value is Fields<Table> {
  if (!isObject(value)) return false
  // This runs for every stored result, so it allocates nothing.
  for (const name in table) if (!table[name](Reflect.get(value, name))) return false
  return true
}

/** Whether a stored value is of the present version and has these fields. */
export const isEntry = <Table extends Record<string, Check>>(
  value: unknown,
  table: Table,
): value is Fields<Table> => hasFields(value, table) && Object(value).version === FORMAT_VERSION

/** An entry that can change has a `revision`, which rises each time that it is written. */
export const revisionOf = (value: unknown): number => Number(Object(value).revision) || 0

export const under = (entries: Entries, prefix: string) =>
  new Map([...entries].filter(([key]) => key.startsWith(prefix)))

/** For comparing values. Object keys are sorted, since a database may hand them back in another order. */
export const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, part) => (isObject(part) ? Object.entries(part).sort() : part))
