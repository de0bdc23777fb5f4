import type { Sudoku } from '../../../model/puzzle.js'
import { sizeFor } from '../../cells.js'
import { refused } from '../../faults.js'
import { toPuzzle } from '../grids/rows.js'
import { unescapeLink, type Line } from '../line.js'
import { joinRules, type Rules } from '../rules.js'
import { rulesInAddress, rulesNamedIn, splitHeader } from '../titles.js'
import { parseLine } from './one-line.js'

const PUZZLE_PARAMETER = /[?&#](?:s|bd|p|puzzle|board|grid)=([^&#\s]{16}[^&#\s]*)/i

export const hasLink = (text: string): boolean => /https?:\/\/|\bwww\./i.test(text)

/** The puzzle that is written out in a link's query, path or fragment. A link that only gives a source has none. */
export function parseLink({ line, text }: Line, named?: Rules): Sudoku[] {
  const link = unescapeLink(text)
  const header = splitHeader(link)
  if (header) {
    const cells = /^[\w.]*/.exec(header.rest)?.[0] ?? ''
    // The full stop of a sentence may follow the link.
    const symbols = sizeFor(cells.length) ? cells : cells.replace(/\.$/, '')
    return [toPuzzle([{ line, symbols }], joinRules(named, header.rules))]
  }
  const rules = joinRules(named, rulesInAddress(link))
  const given = PUZZLE_PARAMETER.exec(link)?.[1]
  const [, name = '', symbols] = /^(\w+:)?([\da-g._*x-]+)$/i.exec(given ?? '') ?? []
  if (given && !symbols) throw refused(line, 'packed-link')

  const puzzles = parseLine({ line, text: link.replace(/[?+]/g, '&') }, rules)
  // A 4×4 is too short to stand out among the other words of a link.
  if (puzzles.length > 0 || !given) return puzzles
  return [toPuzzle([{ line, symbols }], joinRules(rules, rulesNamedIn(name)))]
}
