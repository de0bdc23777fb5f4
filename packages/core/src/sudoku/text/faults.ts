import { PuzzleError } from '../../game/errors.js'
import { quote } from '../../game/options.js'

export function strayText(line: number, text: string): PuzzleError {
  const value = quote(text)
  const message = `Line ${line} has ${value}, which is neither a digit nor a blank.`
  return new PuzzleError('invalid-character', message, { line, value })
}

export function wrongCount(line: number, count: number, expected: number): PuzzleError {
  const message = `Line ${line} has ${count} cells instead of ${expected}.`
  return new PuzzleError('wrong-cell-count', message, { line, count, expected: String(expected) })
}

export function wrongRows(line: number, count: number, expected: number): PuzzleError {
  const message = `The grid that starts on line ${line} has ${count} rows instead of ${expected}.`
  return new PuzzleError('invalid-puzzle', message, { line, count, expected: String(expected) })
}

export function unclear(line: number, text: string, why: string): PuzzleError {
  const value = quote(text)
  return new PuzzleError('invalid-puzzle', `Line ${line} is unclear at ${value}: ${why}.`, { line, value })
}
