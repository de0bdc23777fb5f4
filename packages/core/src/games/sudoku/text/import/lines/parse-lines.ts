import type { Sudoku } from '../../../model/puzzle.js'
import { sizeFor } from '../../cells.js'
import { refused, wrongCount } from '../../faults.js'
import { parseRows } from '../grids/grids.js'
import { isVoid, type SheetRow } from '../grids/rows.js'
import type { Line } from '../line.js'
import { readCodes } from '../programs/codes.js'
import { addRules, joinRules, type Rules } from '../rules.js'
import { checkRemark, rulesNamedIn, splitHeader } from '../titles.js'
import { hasLink, parseLink } from './link.js'
import { parseLine } from './one-line.js'
import { isRuled, readRow } from './read-row.js'

/** "#12" numbers a puzzle, and "#N/A" or "#REF!" is a spreadsheet's broken cell. Neither is a comment. */
const COMMENT = /^\s*(#(?!\d|(n\/a|[a-z/0]{3,8}[!?]) *[,;\t])|\/\/|%|--\s+[a-z]{2})/i
const SECTION = /^\s*\[([a-z ]{2,30})\][\s,;]*$/i
const PROGRESS_SECTION = /^(state|pencil ?marks|colou?rs|solution)$/i
const NUMBERING = /^[\s"(]*\d{1,3}[.):]?[\s,;"]*$/
/** Spreadsheets pad files with thousands of empty rows, and no grid can use more than this in a run. */
const MAX_VOIDS = 17

/** Reads every format that goes line by line: programs' codes, links, one-line puzzles, grids, spreadsheets and .sdk. */
export function parseLines(lines: Iterable<Line>): Sudoku[] {
  const puzzles: Sudoku[] = []
  let rows: SheetRow[] = []
  /** What the titles since the last puzzle say of the next. */
  let rules: Rules | undefined
  let afterGap = false
  let voids = 0
  let isSkipping = false
  /** A lone number, which is a heading if a puzzle follows, and otherwise the stump of one. */
  let number: Line | undefined
  /** Regions or cages that still wait for their cells. */
  let stump: Line | undefined

  function add(found: readonly Sudoku[]): void {
    for (const puzzle of found) puzzles.push(puzzle)
    if (found.length > 0) rules = number = stump = undefined
  }

  function endRows(): void {
    if (rows.length > 0) add(parseRows(rows, rules))
    rows = []
    voids = 0
  }

  function readHeading(source: Line): void {
    endRows()
    checkRemark(source)
    const named = rulesNamedIn(source.text)
    if (named) rules = joinRules(rules, named)
  }

  /** The puzzles that are whole on this line. */
  function readWhole(source: Line): Sudoku[] {
    const named = rows.length > 0 ? undefined : rules
    const coded = readCodes(source)
    if (coded.length > 0) return coded.map((puzzle) => addRules(puzzle, named, source.line))
    return hasLink(source.text) ? parseLink(source, named) : parseLine(source, named)
  }

  /** Takes our own regions and cages off the line, and returns what is left. */
  function readHeader(source: Line): Line {
    const header = hasLink(source.text) ? undefined : splitHeader(source.text)
    if (!header) return source
    endRows()
    if (stump) throw refused(stump.line, 'damaged')
    rules = joinRules(rules, header.rules)
    stump = source
    return { line: source.line, text: header.rest }
  }

  function readContent(source: Line): void {
    const { text } = source
    if (NUMBERING.test(text) && !/[,;\t]/.test(text) && !/^\s*\d{3}\./.test(text)) {
      endRows()
      number ??= source
      return
    }
    const whole = readWhole(source)
    if (whole.length > 0) {
      endRows()
      return add(whole)
    }

    const row = hasLink(text) ? undefined : readRow(source)
    if (!row) return readHeading(source)
    if (!row.symbols) return
    const named = row.packed && row.symbols.length === 16 && rulesNamedIn(text.replace(row.symbols, ','))
    const standsAlone = named || sizeFor(row.symbols.length) === 9
    if (standsAlone) endRows()
    if (named) rules = joinRules(rules, named)
    voids = isVoid(row) ? voids + 1 : 0
    if (voids <= MAX_VOIDS) rows.push({ line: row.line, symbols: row.symbols, packed: row.packed, afterGap })
    if (standsAlone) endRows()
    // A spacer or a drawn line may be dropped, so the gap above it also counts for the next row.
    afterGap &&= voids > 0
  }

  for (const source of lines) {
    const { text } = source
    const section = SECTION.exec(text)?.[1]
    if (section) {
      readHeading(source)
      isSkipping = PROGRESS_SECTION.test(section)
    } else if (isSkipping || isRuled(text)) continue
    else if (/^ *$/.test(text)) afterGap = true
    else if (COMMENT.test(text)) {
      afterGap = true
      checkRemark(source)
      if (rulesNamedIn(text)) readHeading(source)
    } else readContent(readHeader(source))
  }
  endRows()
  if (stump) throw refused(stump.line, 'damaged')
  if (number && puzzles.length > 0)
    throw wrongCount(number.line, number.text.trim().length, puzzles[0].cells.length)
  return puzzles
}
