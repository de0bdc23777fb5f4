// A file that is not UTF-8 arrives with U+FFFD for each byte that made no sense. That is harmless in a title,
// and fatal in a cell. Nothing here guesses the encoding: it only tells those two cases apart.

import { PuzzleError } from '../../../../game/errors.js'
import { quote } from '../../../../game/options.js'
import type { Sudoku } from '../../model/puzzle.js'
import { isSize, sizeFor } from '../cells.js'
import { lineCounter, linesOf } from './line.js'
import { cellsBeforeComment, cellsIn } from './lines/read-row.js'

const LOST = '\uFFFD'

/** A lost character took one byte, or two, of which the second may have come through as ASCII. */
const LOST_CHARACTERS = [/\uFFFD/g, /\uFFFD[\uFFFD@-~]/g]

/** From a lost byte on, nothing can be trusted until a digit, a space or a separator, which are never second. */
const GARBLE = /\uFFFD[^\0-?]*/g

/** A title and a subtitle may each be as long as a row. So many in a run are a grid. */
const FEWEST_LOST_ROWS = 3

function undecoded(line: number): PuzzleError {
  const message = `Line ${line} cannot be read, because the file is not in UTF-8. Save it as UTF-8, or paste its text.`
  return new PuzzleError('invalid-character', message, { line, value: quote(LOST), expected: 'UTF-8' })
}

/** Runs of cells that the line would hold, were its lost characters cells, or the commas between them. */
function lostCells(text: string): string[] {
  const readings = [...LOST_CHARACTERS.map((lost) => text.replace(lost, '.')), text.replace(GARBLE, ',')]
  return readings.flatMap((reading) => cellsIn(reading)?.symbols ?? [])
}

/** A long word, or a shorter one with clues but no year, that has just a puzzle's number of cells. */
function isLostPuzzle(word: string): boolean {
  return LOST_CHARACTERS.some((lost) => {
    const symbols = cellsIn(word.replace(lost, '.'))?.symbols ?? ''
    const hasClues = symbols.replace(/\D/g, '').length >= 4 && !/\d{4}/.test(symbols)
    return sizeFor(symbols.length) !== undefined && (symbols.length >= 81 || hasClues)
  })
}

/** A whole puzzle on the line, or a sheet's row in which some fields are legible, can be no heading. */
function isSurelyCells(text: string): boolean {
  if (text.split(/[\s,;:"]/).some((word) => word.includes(LOST) && isLostPuzzle(word))) return true
  const fields = text.split(/[,;\t]/)
  const isRow = isSize(fields.length) && lostCells(text).some(({ length }) => length === fields.length)
  // A spreadsheet pads a title with empty fields.
  return isRow && fields.some((field) => !field.includes(LOST)) && fields.slice(1).some(Boolean)
}

/** Throws if skipping the garbled lines as titles could lose cells. Returns one that may yet be a row. */
function checkCellsSurvived(text: string): number | undefined {
  const runs = new Map<number, number[]>()
  let doubtful: number | undefined
  for (const { line, text: written } of linesOf(text)) {
    if (!written.includes(LOST) || isSize(cellsBeforeComment(written)?.symbols.length ?? 0)) {
      if (/\d/.test(written)) runs.clear()
      continue
    }
    if (isSurelyCells(written)) throw undecoded(line)
    for (const width of new Set(lostCells(written).map(({ length }) => length))) {
      if (!isSize(width) && !sizeFor(width)) continue
      const run = [...(runs.get(width) ?? []), line]
      if (run.length === FEWEST_LOST_ROWS) throw undecoded(run[0])
      runs.set(width, run)
      doubtful = line
    }
  }
  return doubtful
}

/** Runs `parse` on tidied text with its garble blotted out, and names the cause if lost bytes defeat it. */
export function parseDespiteLosses(given: string, parse: (text: string) => Sudoku[]): Sudoku[] {
  // With a zero byte beside each letter, other characters may have turned into digits without a trace.
  const hasBrokenMark = given.startsWith(LOST + LOST) && given.includes('\0')
  if (!hasBrokenMark && /\0[^\0]\0/.test(given)) throw undecoded(1)
  const text = given.slice(hasBrokenMark ? 2 : 0).replaceAll('\0', '')
  if (!text.includes(LOST)) return parse(text)

  const doubtful = checkCellsSurvived(text)
  let puzzles
  try {
    puzzles = parse(text.replace(GARBLE, ({ length }) => LOST.repeat(length)))
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error
    const { line = 0, count } = error.details
    if (text.split('\n', line)[line - 1]?.includes(LOST)) throw undecoded(line)
    const lacksRows = error.code === 'invalid-puzzle' && count !== undefined
    throw lacksRows && doubtful ? undecoded(doubtful) : error
  }
  if (puzzles.length === 0) throw undecoded(lineCounter(text)(text.indexOf(LOST)))
  return puzzles
}
