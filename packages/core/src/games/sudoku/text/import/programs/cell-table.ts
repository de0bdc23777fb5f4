import { isSize, symbolOf } from '../../cells.js'
import { refused, strayText } from '../../faults.js'
import { toGrid } from '../grids/rows.js'
import type { Grid } from '../rules.js'

/** The grid of a program that keeps rows of cells. A blank is '', and so 0 is a digit that we do not have. */
export function gridOfClues(rows: readonly (readonly string[])[], line: number): Grid {
  const size = rows.length
  if (!isSize(size) || rows.some((row) => row.length !== size)) throw refused(line, 'other-size')
  const symbols = rows.flat().map((clue) => {
    const symbol = /^[\da-g]*$/i.test(clue) && (clue !== '0' || size === 16) && symbolOf(clue)
    if (!symbol) throw strayText(line, clue)
    return symbol
  })
  return toGrid([{ line, symbols: symbols.join('') }])
}
