import { PuzzleError } from './errors.js'

const MAX_QUOTED_LENGTH = 40

/** A value as short text for an error message, whatever its type or size. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    return `"${value.length > MAX_QUOTED_LENGTH ? `${value.slice(0, MAX_QUOTED_LENGTH)}…` : value}"`
  }
  if (Array.isArray(value)) return '[…]'
  return Object(value) === value ? '{…}' : String(value)
}

export function invalidOption(option: string, given: unknown, expected: string): PuzzleError {
  const value = quote(given)
  const message = `${option} cannot be ${value}. Expected: ${expected}.`
  return new PuzzleError('invalid-option', message, { option, value, expected })
}

export function checkObject(option: string, value: unknown): void {
  if (Object(value) !== value) throw invalidOption(option, value, 'object')
}

export function checkList(option: string, value: unknown): void {
  if (!Array.isArray(value)) throw invalidOption(option, value, 'array')
}

/** Options that follow another argument. A number passes, since `boards.map(solveSliding)` puts one there. */
export function checkLaterOptions(option: string, value: unknown): void {
  if (typeof value !== 'number') checkObject(option, value)
}

export function oneOf<T>(option: string, value: unknown, allowed: readonly T[]): T {
  if (allowed.includes(value as T)) return value as T
  throw invalidOption(option, value, allowed.join(', '))
}

export function isIntegerIn(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max
}

export function integerIn(option: string, value: unknown, min: number, max = Infinity): number {
  if (isIntegerIn(value, min, max)) return value
  throw invalidOption(option, value, max === Infinity ? `${min}, ${min + 1}, …` : `${min}–${max}`)
}
