import type { Line } from '../line.js'

/** A list, or an object if it has keys. */
export interface Group {
  line: number
  items: Value[]
  keys: string[]
}

/** Text short enough for a cell is a bare string, since a file may hold millions of those. */
export type Value = string | Line | Group

export const isGroup = (value?: Value): value is Group => typeof value === 'object' && 'items' in value
export const isText = (value?: Value): value is Line => typeof value === 'object' && 'text' in value
export const isObject = (value?: Value): boolean => isGroup(value) && value.keys.length > 0

export const textOf = (value: Value = ''): string =>
  isGroup(value) ? '[…]' : isText(value) ? value.text : value

export const itemsOf = (value?: Value): Value[] => (isGroup(value) ? value.items : [])

export const entriesOf = (value?: Value): [key: string, value: Value][] =>
  isGroup(value) ? value.keys.flatMap((key, index) => [[key, value.items[index]] as [string, Value]]) : []

/** The value under any of these names. */
export const field = (object: Value | undefined, ...names: string[]): Value | undefined =>
  entriesOf(object).find(([key]) => names.includes(key))?.[1]

/** Neither missing, empty nor false, which SudokuPad shortens to f. */
export const isSet = (value?: Value): boolean =>
  isGroup(value) ? value.items.length > 0 : !/^(false|f|0|)$/i.test(textOf(value))

/** The keys that hold something, and are not among those known. */
export const unknownKeys = (object: Value | undefined, known: RegExp): string[] =>
  entriesOf(object).flatMap(([key, value]) => (isSet(value) && !known.test(key) ? [key] : []))
