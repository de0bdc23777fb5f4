// The arithmetic that a killer's player would otherwise do in the margin.

import type { SudokuState } from '@puzzle-widgets/core'
import { cageCombinations } from '@puzzle-widgets/core/internal/sudoku'
import type { Language } from '../../../../i18n/language.js'
import { useSudokuPanelsText } from '../../messages/panels.js'

type Position = Pick<SudokuState, 'puzzle' | 'values' | 'struck'>

/** With more digits than this, plus signs would not fit on two lines. */
const MOST_DIGITS_WITH_SIGNS = 20

interface SumNote {
  label: string
  /** Each as `1+3+9`, or as `139` where there are many. */
  combinations: string[]
}

/** What the cells are known to add up to, by their digits and their cages, and how many of them that leaves out. */
function totalOf({ puzzle, values }: Position, selected: readonly number[]) {
  const digitsIn = (cells: readonly number[]) => cells.reduce((all, cell) => all + values[cell], 0)
  const unknown = new Set(selected.filter((cell) => !values[cell]))
  let total = digitsIn(selected)
  for (const { sum, cells } of puzzle.cages ?? []) {
    const empty = cells.filter((cell) => !values[cell])
    if (sum === null || empty.length === 0 || !empty.every((cell) => unknown.has(cell))) continue
    total += sum - digitsIn(cells)
    for (const cell of empty) unknown.delete(cell)
  }
  return { total, unknown: unknown.size }
}

/** The total of several cells, or the combinations left for each cage of one. */
export function sumNotes(position: Position, selected: readonly number[], language: Language): SumNote[] {
  const t = useSudokuPanelsText(language)
  const { puzzle, values, struck } = position
  if (!puzzle.cages) return []
  if (selected.length > 1) {
    const { total, unknown } = totalOf(position, selected)
    const label = t(unknown ? 'partTotal' : 'total', { total, count: unknown })
    return total > 0 ? [{ label, combinations: [] }] : []
  }
  return puzzle.cages
    .filter(({ sum, cells }) => sum !== null && cells.includes(selected[0]))
    .map((cage) => {
      const sets = cageCombinations({ ...puzzle, cells: values }, cage, struck)
      const sign = sets.flat().length > MOST_DIGITS_WITH_SIGNS ? '' : '+'
      return {
        label: t(sets.length > 0 ? 'combinations' : 'noCombination', { sum: cage.sum }),
        combinations: sets.map((digits) => digits.join(sign)),
      }
    })
}
