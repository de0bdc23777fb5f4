// The importer. It tidies the characters, and then takes one of three ways through the text:
//
//   programs/  formats with a grammar of their own, such as OpenSudoku's XML. The other two ways also meet some.
//   lists/     JSON, and lists in source code
//   lines/     all that goes line by line
//
// The last two find rows of symbols, of which grids/ makes grids. Every way ends in rules.ts, which gives a grid its
// variant, or refuses it.

import { PuzzleError } from '../../../../game/errors.js'
import { invalidOption } from '../../../../game/options.js'
import type { Sudoku } from '../../model/puzzle.js'
import { refused } from '../faults.js'
import { toSudoku } from '../read.js'
import { checkBoxesAreWide } from '../tall-boxes.js'
import { tidy } from '../tidy.js'
import { MAX_COLLECTION_TEXT } from './limits.js'
import { linesOf } from './line.js'
import { hasLink } from './lines/link.js'
import { continues, isFull } from './lines/one-line.js'
import { parseLines } from './lines/parse-lines.js'
import { findLists } from './lists/find-lists.js'
import { parseLists } from './lists/parse-lists.js'
import { isOpenSudoku, parseOpenSudoku } from './programs/opensudoku.js'
import { parseDespiteLosses } from './undecoded.js'

/** What the reader of single puzzles makes of the whole text, so that the two can never disagree. */
function readAsOne(text: string): Sudoku | undefined {
  // That reader would pass over an object's further keys, which may be rules.
  if (/^\s*\{/.test(text)) return undefined
  try {
    return toSudoku(text)
  } catch (error) {
    if (error instanceof PuzzleError) return undefined
    throw error
  }
}

function parseAnyFormat(text: string): Sudoku[] {
  if (isOpenSudoku(text)) return parseOpenSudoku(text)
  const lists = findLists(text)
  const puzzles = lists ? parseLists(lists) : parseLines(linesOf(text))
  for (const size of new Set(puzzles.map((puzzle) => puzzle.size))) checkBoxesAreWide(text, size)
  return puzzles
}

function nothingFound(text: string): PuzzleError {
  if (hasLink(text) && !/\s/.test(text.trim())) return refused(1, 'short-link')
  return new PuzzleError('invalid-puzzle', 'No Sudoku was found, from line 1 to the end.', {
    line: 1,
    count: 0,
  })
}

/**
 * Reads every puzzle in a text, in any of the formats that Sudoku programs and people write. It returns
 * at least one or throws, and does not judge them: a puzzle may have no solution, or several.
 */
export function parseSudokus(text: string): Sudoku[] {
  if (typeof text !== 'string') throw invalidOption('text', text, 'string')
  if (text.length > MAX_COLLECTION_TEXT) {
    const message = 'The text is larger than 10 MB. Split it into smaller files.'
    throw new PuzzleError('input-too-large', message, { limit: MAX_COLLECTION_TEXT })
  }
  const only = readAsOne(text)
  if (only) return [only]

  const puzzles: Sudoku[] = []
  for (const grid of parseDespiteLosses(tidy(text), parseAnyFormat)) {
    const before = puzzles.at(-1)
    if (!before || !isFull(grid) || !continues(grid, before)) puzzles.push(grid)
  }
  if (puzzles.length === 0) throw nothingFound(text)
  return puzzles
}
