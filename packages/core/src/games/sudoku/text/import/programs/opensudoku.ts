import type { Sudoku } from '../../../model/puzzle.js'
import { refused } from '../../faults.js'
import { toPuzzle } from '../grids/rows.js'
import { lineCounter } from '../line.js'

/** A comment, even an unclosed one, or a game's tag up to the next angle bracket. */
const GAME = /<!--[^]*?(?:-->|$)|<game\s[^<>]*/gi
const VERSION = /^version: ?\d+(&#\w+;|\s)*/
const CELLS = 81

export const isOpenSudoku = (text: string): boolean => /<(opensudoku|game)[\s>]/i.test(text)

/** A saved game has fields for each cell: its digit first, then its notes, and last whether the player may edit it. */
function cluesOfSavedGame(data: string, line: number): string {
  const fields = data.replace(VERSION, '').trim().replace(/\|$/, '').split('|')
  const step = fields.length / CELLS
  if (step !== 3 && step !== 4) throw refused(line, 'damaged')
  return fields.map((digit, at) => (at % step ? '' : fields[at + step - 1] === '0' ? digit : '0')).join('')
}

/** Reads an OpenSudoku collection. Only `<game data="…">` matters, so no entity is ever expanded. */
export function parseOpenSudoku(text: string): Sudoku[] {
  const lineAt = lineCounter(text)
  const puzzles: Sudoku[] = []
  for (const { 0: tag, index } of text.matchAll(GAME)) {
    if (tag.startsWith('<!')) continue
    const line = lineAt(index)
    const data = /\sdata\s*=\s*["']([^"']*)["']/.exec(tag)?.[1]
    if (data === undefined) throw refused(line, 'damaged')
    const symbols = VERSION.test(data) ? cluesOfSavedGame(data, line) : data.replace(/\s/g, '')
    puzzles.push(toPuzzle([{ line, symbols }]))
  }
  if (/<opensudoku[\s>]/i.test(text) && !/<\/opensudoku\s*>/i.test(text)) {
    throw refused(lineAt(text.trimEnd().length), 'damaged')
  }
  return puzzles
}
