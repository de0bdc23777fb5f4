import type { Sudoku } from '../../../model/puzzle.js'
import { sizeFor } from '../../cells.js'
import { refused } from '../../faults.js'
import { fromPlainLine } from '../../read-plain.js'
import { toGrid } from '../grids/rows.js'
import type { Line } from '../line.js'
import { isRegionMap, numberRegions } from '../regions.js'
import { joinRules, withRules, type Grid, type Rules } from '../rules.js'
import { rulesNamedIn } from '../titles.js'

/** Too long for a row, a rating or a date. */
const LONG_WORD = /(?<![^\s,;:|"'=&#/()[\]{}<>])[^\s,;:|"'=&#/()[\]{}<>]{24}[^\s,;:|"'=&#/()[\]{}<>]*/g
const CELLS = /^[\d._*x?-]+$/i
const LARGE_CELLS = /^([\da-g._*x?-]+|[a-p0._*x?-]+)$/i

const isWhole = (word: string) =>
  !!sizeFor(word.length) && (word.length > 81 ? LARGE_CELLS : CELLS).test(word)

/** Tells a puzzle, even a mistyped one, from a ruled line, an identifier or a sentence without spaces. */
function isMeantAsPuzzle(word: string): boolean {
  if (CELLS.test(word)) return /[\d.x?]/i.test(word)
  if (isWhole(word)) return true
  const clues = word.replace(/\D/g, '').length
  const strays = word.replace(/[\d._*x?-]/gi, '').length
  return clues > 0 && (word.length > 70 ? clues > 16 || strays < 9 : strays < 3)
}

/** A label that could not be decoded takes its colon with it, and so runs into the puzzle. */
function withoutLabel(word: string): string {
  if (!word.includes('\uFFFD')) return word
  const rest = word.slice(word.lastIndexOf('\uFFFD') + 1)
  return rest.length >= 81 && isWhole(rest) ? rest : word
}

export const isFull = ({ cells }: Grid): boolean => !cells.includes(0)

/** Whether `grid` is `puzzle` with more of it filled in. */
export const continues = (grid: Grid, puzzle: Grid): boolean =>
  grid.size === puzzle.size &&
  puzzle.cells.every((digit, cell) => !digit || digit === grid.cells[cell]) &&
  puzzle.cells.some((digit, cell) => digit !== grid.cells[cell])

/** A solution may stand on either side of its puzzle. */
function withoutSolutions(grids: Grid[]): Grid[] {
  const open = grids.filter((grid) => !isFull(grid))
  const isAnswer = (grid: Grid, index: number) =>
    [open[index - 1], open[index + 1]].some((other) => other && continues(grid, other))
  return open.length > 0 ? open.filter((grid, index) => !isAnswer(grid, index)) : grids
}

/** The puzzles that a line holds as single words, among any names, ratings, solutions and maps of regions. */
export function parseLine({ line, text }: Line, named: Rules = {}): Sudoku[] {
  const plain = fromPlainLine(text)
  if (plain && !isRegionMap(plain.cells)) return [withRules(plain, named, line)]

  const long = (text.match(LONG_WORD) ?? []).map(withoutLabel)
  const maps = long.filter(isRegionMap)
  const words = long.filter((word) => !maps.includes(word) && isMeantAsPuzzle(word))
  const longest = words.reduce((most, word) => Math.max(most, word.length), 0)
  // A much shorter word is an identifier, unless it has blanks: then it is a puzzle that was cut short.
  const wanted = words.filter((word) => word.length > longest * 0.6 || /[._*]|000/.test(word))
  const grids = withoutSolutions(wanted.map((symbols) => toGrid([{ line, symbols }])))
  if (maps.length > 0 && maps.length !== grids.length) throw refused(line, 'lone-regions')
  if (grids.length === 0) return []
  const rules = joinRules(named, rulesNamedIn(text.replace(LONG_WORD, ',')))
  return grids.map((grid, at) =>
    withRules(grid, maps[at] ? { ...rules, regions: numberRegions([...maps[at]]) } : rules, line),
  )
}
