import { readFileSync } from 'node:fs'

export function readLines(file: string): string[] {
  const lines = readFileSync(file, 'utf8').split(/\r?\n/).filter(Boolean)
  if (lines.length === 0) throw new Error(`${file} is empty.`)
  return lines
}

/** The 81-character puzzles with which the lines of a file begin. */
export function readPuzzles(file: string): string[] {
  const puzzles = readLines(file).flatMap((line) => /^[\d.]{81}(?![\d.])/.exec(line) ?? [])
  if (puzzles.length === 0) throw new Error(`No line of ${file} begins with an 81-character Sudoku.`)
  return puzzles
}
