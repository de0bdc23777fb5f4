import { findSteps } from '../../src/games/sudoku/logic/explain.js'
import type { Technique } from '../../src/games/sudoku/logic/ladder.js'
import type { Candidate } from '../../src/games/sudoku/model/puzzle.js'
import { readLines } from './data.js'

/** HoDoKu's codes for the techniques of the ladder. Its library has other techniques too. */
const CODES: Partial<Record<Technique, string>> = {
  'full-house': '0000',
  'hidden-single': '0002',
  'naked-single': '0003',
  pointing: '0100',
  claiming: '0101',
  'naked-pair': '0200',
  'naked-triple': '0201',
  'naked-quad': '0202',
  'hidden-pair': '0210',
  'hidden-triple': '0211',
  'hidden-quad': '0212',
  'x-wing': '0300',
  swordfish: '0301',
  jellyfish: '0302',
  'finned-fish': '0310 0311 0312 0320 0321 0322',
  skyscraper: '0400',
  'two-string-kite': '0401',
  'empty-rectangle': '0402',
  'turbot-fish': '0403',
  'unique-rectangle': '0600 0601 0602 0603',
  bug: '0610',
  'x-chain': '0701',
  'xy-chain': '0702',
  'remote-pair': '0703',
  aic: '0708',
  'xy-wing': '0800',
  'xyz-wing': '0801',
  'w-wing': '0803',
  'als-xz': '0901',
  'simple-coloring': '0500 0501',
  'hidden-rectangle': '0606',
  'nice-loop': '0706 0707',
  'grouped-aic': '0709 0710 0711',
  'als-xy-wing': '0902',
  'sue-de-coq': '1101',
}

interface TechniqueCase {
  line: number
  technique: Technique
  /** The technique must find nothing. */
  isNegative: boolean
  cells: string
  eliminated: Candidate[]
  eliminations: Candidate[]
  placements: Candidate[]
}

function parseCandidates(list: string): Candidate[] {
  return (list.match(/\d{3}/g) ?? []).map((triple) => {
    const [digit, row, column] = [...triple].map(Number)
    return { cell: (row - 1) * 9 + column - 1, digit }
  })
}

export function readTechniqueCases(file: string): TechniqueCase[] {
  const techniques = Object.keys(CODES) as Technique[]
  return readLines(file).flatMap((text, index) => {
    const [, label, , cells, ...lists] = text.split(':')
    const [code, subCase] = label.split('-')
    const technique = techniques.find((name) => CODES[name]?.split(' ').includes(code))
    if (!technique) return []
    const [eliminated, eliminations, placements] = lists.map(parseCandidates)
    const position = { cells: cells.replaceAll('+', ''), eliminated }
    return { line: index + 1, technique, isNegative: subCase === 'x', ...position, eliminations, placements }
  })
}

const keyOf = (candidates: Candidate[]) =>
  String(candidates.map(({ cell, digit }) => `${cell}=${digit}`).sort())

/** A case counts as found only if one step has exactly its eliminations and placements. */
export function passesCase({
  technique,
  isNegative,
  cells,
  eliminated,
  ...expected
}: TechniqueCase): boolean {
  const steps = findSteps(cells, technique, { eliminated })
  if (isNegative) return steps.length === 0
  return steps.some(
    ({ eliminations, placements }) =>
      keyOf(eliminations) === keyOf(expected.eliminations) &&
      keyOf(placements) === keyOf(expected.placements),
  )
}
