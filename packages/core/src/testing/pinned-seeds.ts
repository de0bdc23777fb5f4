import { readFileSync } from 'node:fs'
import { formatSudoku, generateSudoku, PuzzleError, type SudokuOptions } from '../index.js'

/**
 * Options, and what an earlier version made of them. Daily puzzles, seeds and saves rest on these, so a line may be
 * added but never rewritten.
 */
export function readPinned<Options>(name: string): [Options, string][] {
  const text = readFileSync(new URL(`${name}.jsonl`, import.meta.url), 'utf8')
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
}

/** The puzzle as a line, or the code of the refusal. */
export function sudokuOutcome(options: SudokuOptions): string {
  try {
    return formatSudoku(generateSudoku(options))
  } catch (error) {
    if (error instanceof PuzzleError) return error.code
    throw error
  }
}
