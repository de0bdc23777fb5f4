import type { Sudoku } from '../../../model/puzzle.js'
import { unescapeLink, type Line } from '../line.js'
import { readHoDoKu } from './hodoku.js'
import { readPacked } from './packed.js'
import { readSolo } from './solo.js'
import { readSudokuWiki } from './sudokuwiki.js'

/** Each gives nothing for a word that is not its program's, and throws for one that it cannot read exactly. */
const READERS = [readPacked, readSudokuWiki, readSolo, readHoDoKu]

/** The puzzles that a line holds as a program's link or identifier. */
export function readCodes({ line, text }: Line): Sudoku[] {
  if (!/:|[?&]\w+=|[a-z]N/.test(text)) return []
  return text.split(/\s+/).flatMap((word) => {
    for (const read of READERS) {
      const puzzle = read({ line, text: unescapeLink(word) })
      if (puzzle) return [puzzle]
    }
    return []
  })
}
