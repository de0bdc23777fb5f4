// The links of SudokuWiki that hold more than 81 clues. Its newer ones, which begin with S9B, are not read.

import type { Sudoku } from '../../../model/puzzle.js'
import { otherRules, refused } from '../../faults.js'
import { toGrid } from '../grids/rows.js'
import type { Line } from '../line.js'
import { numberRegions, piecesOf } from '../regions.js'
import { withRules } from '../rules.js'
import { rulesInAddress } from '../titles.js'
import { markedCages } from './marked-cages.js'

const SIZE = 9

const pairsIn = (text: string) => text.match(/../g) ?? []

/** A cell is two figures in base 32. The lowest bit marks a clue, and the others are its candidates. */
function clueOf(pair: string): string {
  const bits = parseInt(pair, 32)
  return bits % 2 ? String(Math.log2(bits - 1)) : '0'
}

export function readSudokuWiki({ line, text }: Line): Sudoku | undefined {
  const board = /[?&]bd=([\w.,]+)/.exec(text)?.[1] ?? ''
  const map = /[?&]jigmap=(\w*)/.exec(text)?.[1]
  const [, colours, sums] = /^(\d{81}),(\d*)/.exec(board) ?? []
  const packed = /^[\da-v]{162}(?!\w)/.exec(board)?.[0]
  const plain = map === undefined ? undefined : /^[\d.]{81}(?!\w)/.exec(board)?.[0]
  if (!colours && !packed && !plain) return undefined

  const rules = rulesInAddress(text.slice(0, text.search(/[?&]/)))
  if (rules.others) throw otherRules(line, rules.others)
  const symbols = colours
    ? '0'.repeat(SIZE * SIZE)
    : (plain ??
      pairsIn(packed ?? '')
        .map(clueOf)
        .join(''))
  const isWhole = symbols.length === SIZE * SIZE && (!colours || sums.length === 2 * SIZE * SIZE)
  if (!isWhole) throw refused(line, 'damaged')
  // Cells of one colour that touch are a cage.
  const pieces = colours ? piecesOf(SIZE, (cell, next) => colours[cell] === colours[next]) : undefined
  const cages = pieces && markedCages(pieces, pairsIn(sums).map(Number), line)
  const regions = map === undefined ? undefined : numberRegions([...map])
  return withRules(toGrid([{ line, symbols }]), { ...rules, regions, cages }, line)
}
